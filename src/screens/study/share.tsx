import { challengeLink, pageAddress, replayLink } from '../../app/links.ts';
import type { Session } from '../../app/session.ts';
import { itemAt } from '../../core/lists.ts';
import { peopleAt } from '../../core/players.ts';
import { type MatchRecord, writeRecord } from '../../core/record.ts';
import { PAGES } from '../../games/pages.ts';
import { studyText } from '../../text/en/study.ts';
import { CopyField } from '../../ui/download.tsx';
import { placeOf } from '../places.ts';

/** These portals forbid links out, and there the page's own address is only a file host's. */
const ALLOWS_LINKS = !['poki', 'crazygames'].includes(import.meta.env.MODE);

const MEDALS = ['🥇', '🥈', '🥉'];

/** A place and a score, and nothing of the cards. */
function dailyResult(session: Session, page: URL): string | null {
  const { day, record } = session.save();
  const [seat] = peopleAt(record.seats);
  if (day === undefined || seat === undefined) return null;
  const { scores } = session.status.get().shown.view;
  const [game, score] = [PAGES[record.game].about().title, session.ui.scoreText(itemAt(scores, seat))];
  const place = placeOf(session.ui, scores, seat);
  const line = `${MEDALS[place - 1]} ${studyText().share.dailyLine(game, day, place, scores.length, score)}`;
  return ALLOWS_LINKS ? `${line}\n${pageAddress(page)}` : line;
}

export function SharePanel({ record, session }: { record: MatchRecord; session: Session | null }) {
  const text = studyText().share;
  const page = new URL(location.href);
  const daily = session && dailyResult(session, page);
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
