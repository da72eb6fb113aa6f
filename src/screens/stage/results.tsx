import './results.css';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { resultsText } from '../../../generated/text/screens.ts';
import type { OnlineTable } from '../../app/online/online-table.ts';
import type { Session } from '../../app/run-table.ts';
import { authorshipOf, isMostlyStandIn } from '../../core/authorship.ts';
import { itemAt, range } from '../../core/lists.ts';
import { peopleAt } from '../../core/players.ts';
import { isLastPlace, placesOf } from '../../core/ranking.ts';
import type { Seat } from '../../core/rules.ts';
import type { MatchSummary } from '../../games/game-ui.ts';
import { GAMES } from '../../games/registry.ts';
import type { TableState } from '../../protocol/table.ts';
import { Character } from '../../ui/character.tsx';
import { Name } from '../../ui/name.tsx';
import { profilesOf } from '../../ui/profiles.ts';
import { roomHeadline } from './headline.ts';
import { nextStep } from './lobby.tsx';
import { StageLine } from './set.tsx';

/** The results stay for at least this long, and in a cup give way to the standings then. */
const RESULTS_MS = 6000;
/** A headline of more characters is set smaller. */
const SHORT_HEADLINE = 22;

interface StageResultsProps {
  readonly online: OnlineTable;
  readonly table: TableState;
  readonly session: Session;
  readonly summary: MatchSummary | undefined;
}

/** Who won, over the match's scenery. It stays until the table has moved on, or a cup's standings are due. */
export function StageResults({ online, table, session: { ui, seats, status }, summary }: StageResultsProps) {
  const { shown } = status.get();
  const { scores, winners } = shown.view;
  const profiles = profilesOf(seats, []);
  const standIns = useMemo(() => {
    const record = online.client.match.get()?.record.get();
    return record ? authorshipOf(GAMES[record.game].engine, record).map(isMostlyStandIn) : [];
  }, []);
  const people = peopleAt(seats).filter((seat) => !standIns[seat]);
  const { best, line } = roomHeadline({ scores, winners, profiles, people, compareScores: ui.compareScores });

  const [isRead, setRead] = useState(false);
  const hasMovedOn = table.phase !== 'over' || table.cup !== null;
  useEffect(() => {
    const timer = setTimeout(setRead, RESULTS_MS, true);
    return () => clearTimeout(timer);
  }, []);
  useEffect(() => {
    if (isRead && hasMovedOn) online.leaveResults();
  }, [isRead, hasMovedOn]);

  const places = placesOf(scores, ui.compareScores);
  const place = (seat: Seat) => itemAt(places, seat);
  const isBot = (seat: Seat) => Number(!people.includes(seat));
  const ranking = range(seats.length).sort(
    (first, second) => place(first) - place(second) || isBot(first) - isBot(second),
  );
  const lastPlace = Math.max(...ranking.map(place));
  const expressionOf = (seat: Seat) =>
    best.includes(seat) ? 'cheering' : winners.includes(seat) ? 'glad' : place(seat) === lastPlace ? 'sad' : 'calm';

  return (
    <div class={`stage-frame stage-results theme-${shown.view.game}`}>
      <header>
        <h1 class={`outlined ${line.length > SHORT_HEADLINE ? 'long' : ''}`}>{line}</h1>
        <p>{summary?.explainEnd(shown, profiles)}</p>
      </header>
      <ol>
        {ranking.map((seat, rank) => (
          <li
            key={seat}
            class={`${isLastPlace(place(seat), places) ? '' : `place-${place(seat)}`} ${best.includes(seat) ? 'best' : ''}`}
            style={{ '--rank': rank, '--rise': (lastPlace - place(seat)) / Math.max(2, lastPlace - 1) }}
            data-seat={seat}
            data-score={scores[seat]}
          >
            <Character face={itemAt(profiles, seat).face} expression={expressionOf(seat)} />
            <div>
              <b>{place(seat)}</b>
              <Name profile={itemAt(profiles, seat)} />
              <small>{ui.scoreText(itemAt(scores, seat))}</small>
              {standIns[seat] && <small>{resultsText().standIn.badge}</small>}
            </div>
          </li>
        ))}
      </ol>
      {!table.cup && <StageLine>{nextStep(table)}</StageLine>}
    </div>
  );
}
