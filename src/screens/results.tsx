import './results.css';
import type { Commands } from '../app/commands.ts';
import type { Sitting } from '../app/sitting.ts';
import { nextChallenge, reseated } from '../app/tables.ts';
import { itemAt, range } from '../core/lists.ts';
import type { Seat } from '../core/rules.ts';
import { commonText } from '../text/common.ts';
import { screenText } from '../text/screens.ts';
import { Button } from '../ui/button.tsx';
import { type Guest, guestsOf } from '../ui/guests.ts';
import { RecordButton } from '../ui/hand-over.tsx';
import { LevelBadge, Name } from '../ui/name.tsx';
import { openPanel } from '../ui/panels.ts';
import { Picture } from '../ui/picture.tsx';
import { placeOf } from './places.ts';

function headline(guests: readonly Guest[], winners: readonly Seat[]): string {
  const text = screenText().results;
  const you = guests.findIndex(({ isYou }) => isYou);
  if (winners.length > 1)
    return you < 0 ? text.shared : winners.includes(you) ? text.youShare : text.botsShare(winners.length);
  return winners.includes(you) ? text.youWin : text.wins(itemAt(guests, itemAt(winners, 0)).name);
}

export function Results({ sitting, commands }: { sitting: Sitting; commands: Commands }) {
  const [common, { results: text, panels }] = [commonText(), screenText()];
  const { kit } = sitting;
  const { record, day, toBeat } = sitting.save();
  const { view } = sitting.status.get().shown;
  const { scores, winners } = view;
  const guests = guestsOf(record.seats);
  const place = (seat: number) => placeOf(kit, scores, seat);
  const ranking = range(guests.length).sort((first, second) => place(first) - place(second));
  const challenge = nextChallenge(record.seats, winners);
  const note = day
    ? text.daily(day)
    : toBeat === undefined
      ? kit.explainEnd(view, guests)
      : text.toBeat(kit.scoreText(toBeat));
  const rival = challenge && itemAt(guestsOf(challenge.seats), challenge.rival);
  return (
    <div class={`screen centred results theme-${record.game}`}>
      <div class="sheet">
        <div class="podium" role="alert">
          <div class="winners">
            {winners.map((seat) => (
              <Picture key={seat} name={itemAt(guests, seat).face} class="medallion" />
            ))}
            <Picture name="trophy" class="trophy" />
          </div>
          <h1>{headline(guests, winners)}</h1>
          <p class="aside">{note}</p>
        </div>
        <ol class="ranking">
          {ranking.map((seat) => {
            const [guest, score] = [itemAt(guests, seat), itemAt(scores, seat)];
            const hasWon = winners.includes(seat);
            return (
              <li key={seat} class={hasWon ? 'winner' : guest.isYou ? 'you' : ''} data-seat={seat} data-score={score}>
                <b class="place">{place(seat)}</b>
                <Picture name={guest.face} />
                <Name guest={guest} />
                {guest.player !== 'human' && <LevelBadge level={guest.player} />}
                {hasWon && <span class="spoken">{text.winner}</span>}
                <span class="points">{kit.scoreText(score)}</span>
              </li>
            );
          })}
        </ol>
        <div class="choices">
          {challenge && rival && (
            <Button
              class="button primary whole"
              action="next-rival"
              leads
              onPress={() => commands.rematch(record.game, challenge.seats)}
            >
              <Picture name={rival.face} />
              {text.challenge(rival.name, common.players[rival.player])}
            </Button>
          )}
          <Button
            class={challenge ? 'button' : 'button primary'}
            action="rematch"
            onPress={() => commands.rematch(record.game, reseated(record.seats, Math.random))}
            leads={!challenge}
          >
            {text.rematch}
          </Button>
          <Button action="menu" onPress={commands.menu}>
            {common.menu}
          </Button>
          <div class="row whole">
            <Button class="button quiet" action="review" onPress={() => openPanel('review')}>
              {panels.review}
            </Button>
            <Button class="button quiet" action="watch-replay" onPress={() => commands.watch(record)}>
              {panels.replay}
            </Button>
            <Button class={day ? 'button primary' : 'button quiet'} action="share" onPress={() => openPanel('share')}>
              {panels.share}
            </Button>
            <RecordButton record={record} />
          </div>
        </div>
      </div>
    </div>
  );
}
