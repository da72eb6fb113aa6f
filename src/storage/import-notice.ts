import { matchesText } from '../../generated/text/screens.ts';
import { inOneParagraph } from '../text/paragraph.ts';
import type { ImportReport } from './backup.ts';

/** All that an import did, and all that it could not. */
export function describeImport({ added, addedMatches, playedTwice, dropped, notKept }: ImportReport): string {
  const text = matchesText().imported;
  const { replays, matches, progress } = notKept;
  const isWhole = replays.length + matches.length + progress.length === 0;
  const sentences = [
    added === 0 && isWhole && text.nothingNew,
    addedMatches > 0 && text.matches({ count: addedMatches }),
    added > addedMatches && text.progress,
    playedTwice > 0 && text.playedTwice({ count: playedTwice }),
    dropped > 0 && text.dropped({ count: dropped }),
    replays.length > 0 && text.replaysNotKept({ count: replays.length }),
    matches.length > 0 && text.matchesNotKept({ count: matches.length }),
    progress.length > 0 && text.progressNotKept({ count: progress.length }),
  ];
  return inOneParagraph(sentences);
}
