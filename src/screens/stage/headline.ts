import { stageText } from '../../../generated/text/stage.ts';
import { itemAt } from '../../core/lists.ts';
import type { GameView, Seat } from '../../core/rules.ts';
import { listed } from '../../text/language.ts';
import type { Profile } from '../../ui/profiles.ts';

/** More people than this are counted, and not named. */
const MOST_NAMED = 2;

interface Outcome extends Pick<GameView, 'scores' | 'winners'> {
  readonly profiles: readonly Profile[];
  /** The seats that people played themselves. */
  readonly people: readonly Seat[];
  /** Sorts scores with the best first. */
  compareScores(first: number, second: number): number;
}

/** The room's last word on a match is about the people in it, however the bots did. `best` are those whom it names. */
export function roomHeadline({ scores, winners, profiles, people, compareScores }: Outcome) {
  const text = stageText().results;
  const isBeaten = (seat: Seat) =>
    people.some((other) => compareScores(itemAt(scores, other), itemAt(scores, seat)) < 0);
  const winning = people.length > 0 ? winners.filter((seat) => people.includes(seat)) : winners;
  const best = winning.length > 0 ? winning : people.filter((seat) => !isBeaten(seat));
  const [count, names] = [best.length, listed(best.map((seat) => itemAt(profiles, seat).name))];

  function line(): string {
    if (winning.length === 0 && count === people.length)
      return count > MOST_NAMED ? text.wellFoughtAll : text.wellFought({ names });
    if (winning.length === 0) return count > MOST_NAMED ? text.manyTop({ count }) : text.top({ names, count });
    if (count > MOST_NAMED) return people.length > 0 ? text.manyShare({ count }) : text.wellFoughtAll;
    return winners.length > 1 ? text.share({ names, count, bots: winners.length - count }) : text.wins({ name: names });
  }
  return { best, line: line() };
}
