import { challengeLink, replayLink } from '../../app/links.ts';
import type { Session } from '../../app/session.ts';
import { siteAddress } from '../../browser/site-address.ts';
import { itemAt } from '../../core/lists.ts';
import { peopleAt } from '../../core/players.ts';
import { type MatchRecord, writeRecord } from '../../core/record.ts';
import { PAGES } from '../../games/pages.ts';
import { studyText } from '../../text/en/study.ts';
import { CopyField } from '../../ui/download.tsx';
import { placeOf } from '../places.ts';

const MEDALS = ['🥇', '🥈', '🥉'];

/** A place and a score, and nothing of the cards. */
function dailyResult(session: Session, site: string | null): string | null {
  const { day, record } = session.save();
  const [seat] = peopleAt(record.seats);
  if (day === undefined || seat === undefined) return null;
  const { scores } = session.status.get().shown.view;
  const [game, score] = [PAGES[record.game].about().title, session.ui.scoreText(itemAt(scores, seat))];
  const place = placeOf(session.ui, scores, seat);
  const line = `${MEDALS[place - 1]} ${studyText().share.dailyLine(game, day, place, scores.length, score)}`;
  return site ? `${line}\n${site}` : line;
}

export function SharePanel({ record, session }: { record: MatchRecord; session: Session | null }) {
  const text = studyText().share;
  const site = siteAddress();
  const daily = session && dailyResult(session, site);
  return (
    <>
      {daily && <CopyField label={text.daily} text={daily} />}
      {site && <CopyField label={text.replay} text={replayLink(site, record)} />}
      {site && <CopyField label={text.challenge} text={challengeLink(site, record)} />}
      <details>
        <summary>{text.record}</summary>
        <CopyField label={text.record} text={writeRecord(record)} />
      </details>
    </>
  );
}
