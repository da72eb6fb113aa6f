import { itemAt } from '../../../core/lists.ts';
import type { Bot } from '../../../core/rules.ts';
import { type ByPile, EFFECTS, PILES, type Pile } from '../engine/cards.ts';
import { biggestDiploma } from '../engine/marking.ts';
import { DRAW_MOVES, legalMoves, POTION_MOVES } from '../engine/moves.ts';
import { fateOf } from '../engine/odds.ts';
import type { AbraView } from '../engine/types.ts';
import { bestOf, keepBetter, safeTops, seatToMove } from './choose.ts';

/** The rabbits that it hopes for from each pile. It has not noticed how few of them the last two hold. */
const HOPED_RABBITS: ByPile<number> = { green: 1, yellow: 2, red: 3, blue: 4 };

/** How far a whim can outweigh those hopes. */
const WHIM = 4;

/** A beginner: it goes for big rabbits, counts no cards, and is too proud for the smallest diploma. */
export const easy: Bot<AbraView> = (view, random) => {
  const seat = seatToMove(view);
  const { rabbits } = itemAt(view.apprentices, seat);

  if (view.phase === 'peeking') {
    return keepBetter(view, (card) => (fateOf(view, seat, card) === 'fail' ? -1 : EFFECTS[card].rabbits));
  }
  if (view.phase === 'validating') {
    const isSmallest = view.diplomas.length > 1 && rabbits === view.diplomas[0];
    return isSmallest && safeTops(view, seat) !== 0 ? 'decline' : 'take';
  }

  const roomForRabbits = biggestDiploma(view.diplomas) - rabbits;
  function hopeOf(pile: Pile): number {
    const top = view.options.openTops && view.knownTops[pile];
    if (top) return fateOf(view, seat, top) === 'fail' ? -WHIM : EFFECTS[top].rabbits;
    return HOPED_RABBITS[pile] > roomForRabbits ? -WHIM : HOPED_RABBITS[pile];
  }
  const pile = bestOf(
    PILES.filter((candidate) => view.piles[candidate].length > 0),
    (candidate) => hopeOf(candidate) + WHIM * random(),
  );
  return legalMoves(view).includes(POTION_MOVES[pile]) ? POTION_MOVES[pile] : DRAW_MOVES[pile];
};
