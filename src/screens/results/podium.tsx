import './podium.css';
import { useMemo } from 'preact/hooks';
import { screenText } from '../../../generated/text/page.ts';
import { resultsText } from '../../../generated/text/screens.ts';
import type { Expression } from '../../art/cast/expressions.ts';
import { type Authorship, isMostlyStandIn } from '../../core/authorship.ts';
import { itemAt, range } from '../../core/lists.ts';
import { isLastPlace, placesOf } from '../../core/ranking.ts';
import type { GameView, Seat } from '../../core/rules.ts';
import type { Watchable } from '../../core/store.ts';
import type { GameUi } from '../../games/game-ui.ts';
import { Character, Head } from '../../ui/character.tsx';
import { useWatch } from '../../ui/hooks.ts';
import { Name } from '../../ui/name.tsx';
import type { Profile } from '../../ui/profiles.ts';

/** A screen that is too narrow for every seat has this many steps. */
const STEPS = 3;
const STEP_WIDTH_PX = 104;

function useIsWiderThan(pixels: number): boolean {
  const isWider = useMemo<Watchable<boolean>>(() => {
    const query = matchMedia(`(min-width: ${pixels}px)`);
    return {
      get: () => query.matches,
      watch(listener) {
        query.onchange = ({ matches }) => listener(matches);
        return () => Object.assign(query, { onchange: null });
      },
    };
  }, [pixels]);
  return useWatch(isWider);
}

interface PodiumProps {
  readonly ui: GameUi;
  readonly view: GameView;
  readonly profiles: readonly Profile[];
  readonly authorship: readonly Authorship[];
}

/** Everyone stands on a step. Where there is no room, only the first three and the winners do, over a list of the rest. */
export function Podium({ ui, view: { scores, winners }, profiles, authorship }: PodiumProps) {
  const places = placesOf(scores, ui.compareScores);
  const place = (seat: Seat) => itemAt(places, seat);
  const ranking = range(profiles.length).sort((first, second) => place(first) - place(second));
  const hasRoom = useIsWiderThan(ranking.length * STEP_WIDTH_PX);
  const standing = hasRoom ? ranking : ranking.slice(0, Math.max(STEPS, winners.length));
  const isLast = (seat: Seat) => isLastPlace(place(seat), places);
  const expressionOf = (seat: Seat): Expression =>
    winners.includes(seat) ? 'cheering' : isLast(seat) ? 'sad' : 'calm';
  const attributesOf = (seat: Seat) => ({
    class: `place-${place(seat)} ${winners.includes(seat) ? 'winner' : isLast(seat) ? 'last' : ''} ${profiles[seat]?.isYou ? 'you' : ''}`,
    'data-seat': seat,
    'data-score': scores[seat],
  });
  const summaryOf = (seat: Seat) => (
    <>
      <b class="place">{place(seat)}</b>
      <Name profile={itemAt(profiles, seat)} />
      {winners.includes(seat) && <span class="spoken">{screenText().winner}</span>}
      <span class="points">
        {ui.scoreText(itemAt(scores, seat))}
        {isMostlyStandIn(itemAt(authorship, seat)) && <small>{resultsText().standIn.badge}</small>}
      </span>
    </>
  );
  return (
    <div class="ranking">
      <ol class="podium" style={{ '--seats': standing.length }}>
        {standing.map((seat) => (
          <li key={seat} {...attributesOf(seat)}>
            <Character face={itemAt(profiles, seat).face} expression={expressionOf(seat)} />
            <div class="step">{summaryOf(seat)}</div>
          </li>
        ))}
      </ol>
      {ranking.length > standing.length && (
        <ol class="runners-up" start={standing.length + 1}>
          {ranking.slice(standing.length).map((seat) => (
            <li key={seat} {...attributesOf(seat)}>
              <Head face={itemAt(profiles, seat).face} expression={expressionOf(seat)} />
              {summaryOf(seat)}
            </li>
          ))}
        </ol>
      )}
    </div>
  );
}
