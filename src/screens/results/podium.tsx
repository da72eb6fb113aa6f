import { screenText } from '../../../generated/text/page.ts';
import { resultsText } from '../../../generated/text/screens.ts';
import type { Expression } from '../../art/cast/expressions.ts';
import { type Authorship, isMostlyStandIn } from '../../core/authorship.ts';
import { itemAt, range } from '../../core/lists.ts';
import type { GameView, Seat } from '../../core/rules.ts';
import type { GameUi } from '../../games/game-ui.ts';
import { Character, Head } from '../../ui/character.tsx';
import { Name } from '../../ui/name.tsx';
import { Picture } from '../../ui/picture.tsx';
import type { Profile } from '../../ui/profiles.ts';
import { placeOf } from './places.ts';

const STEPS = 3;

interface PodiumProps {
  readonly ui: GameUi;
  readonly view: GameView;
  readonly profiles: readonly Profile[];
  readonly authorship: readonly Authorship[];
}

/** The first three stand on steps, and so does every winner. The rest are listed beneath. */
export function Podium({ ui, view: { scores, winners }, profiles, authorship }: PodiumProps) {
  const place = (seat: Seat) => placeOf(ui, scores, seat);
  const ranking = range(profiles.length).sort((first, second) => place(first) - place(second));
  const standing = ranking.slice(0, Math.max(STEPS, winners.length));
  const lastPlace = Math.max(...ranking.map(place));
  const expressionOf = (seat: Seat): Expression =>
    winners.includes(seat) ? 'cheering' : place(seat) === lastPlace ? 'sad' : 'calm';
  const attributesOf = (seat: Seat) => ({
    class: `place-${place(seat)} ${winners.includes(seat) ? 'winner' : ''} ${profiles[seat]?.isYou ? 'you' : ''}`,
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
      <ol class="podium">
        {standing.map((seat) => (
          <li key={seat} {...attributesOf(seat)}>
            <Character face={itemAt(profiles, seat).face} expression={expressionOf(seat)} />
            <div class="step">
              {winners.includes(seat) && <Picture name="trophy" class="trophy" />}
              {summaryOf(seat)}
            </div>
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
