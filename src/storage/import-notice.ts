import { matchesText } from '../text/en/matches.ts';
import type { ImportReport } from './backup.ts';

/** All that an import did, and all that it could not. */
export function describeImport({ added, addedMatches, playedTwice, dropped, notKept }: ImportReport): string {
  const text = matchesText().imported;
  const { replays, matches, progress } = notKept;
  const isWhole = replays.length + matches.length + progress.length === 0;
  const sentences = [
    added === 0 && isWhole && text.nothingNew,
    addedMatches > 0 && text.matches(addedMatches),
    added > addedMatches && text.progress,
    playedTwice > 0 && text.playedTwice(playedTwice),
    dropped > 0 && text.dropped(dropped),
    replays.length > 0 && text.replaysNotKept(replays.length),
    matches.length > 0 && text.matchesNotKept(matches.length),
    progress.length > 0 && text.progressNotKept(progress.length),
  ];
  return sentences.filter(Boolean).join(' ');
}
