import { challengeLink, pageAddress, replayLink } from '../../app/links.ts';
import type { Sitting } from '../../app/sitting.ts';
import { itemAt } from '../../core/lists.ts';
import { peopleAt } from '../../core/players.ts';
import { type MatchRecord, writeRecord } from '../../core/record.ts';
import { commonText } from '../../text/common.ts';
import { studyText } from '../../text/study.ts';
import { CopyField } from '../../ui/hand-over.tsx';
import { placeOf } from '../places.ts';

/** These portals forbid links out, and there the page's own address is only a file host's. */
const ALLOWS_LINKS = !['poki', 'crazygames'].includes(import.meta.env.MODE);

const MEDALS = ['🥇', '🥈', '🥉'];

/** A place and a score, and nothing of the cards. */
function dailyResult(sitting: Sitting, page: URL): string | null {
  const { day, record } = sitting.save();
  const [seat] = peopleAt(record.seats);
  if (day === undefined || seat === undefined) return null;
  const { scores } = sitting.status.get().shown.view;
  const [game, score] = [commonText().games[record.game], sitting.kit.scoreText(itemAt(scores, seat))];
  const place = placeOf(sitting.kit, scores, seat);
  const line = `${MEDALS[place - 1]} ${studyText().share.dailyLine(game, day, place, scores.length, score)}`;
  return ALLOWS_LINKS ? `${line}\n${pageAddress(page)}` : line;
}

export function SharePanel({ record, sitting }: { record: MatchRecord; sitting: Sitting | null }) {
  const text = studyText().share;
  const page = new URL(location.href);
  const daily = sitting && dailyResult(sitting, page);
  return (
    <>
      {daily && <CopyField label={text.daily} text={daily} />}
      {ALLOWS_LINKS && <CopyField label={text.replay} text={replayLink(page, record)} />}
      {ALLOWS_LINKS && <CopyField label={text.challenge} text={challengeLink(page, record)} />}
      <details>
        <summary>{text.record}</summary>
        <CopyField label={text.record} text={writeRecord(record)} />
      </details>
    </>
  );
}
