import type { Habits } from '../../../core/journey.ts';
import { itemAt } from '../../../core/lists.ts';
import { bestOf, readMove, seatToMove } from '../bots/choose.ts';
import { PILES, type Pile } from '../engine/cards.ts';
import { biggestDiploma } from '../engine/marking.ts';
import { DRAW_MOVES, POTION_MOVES } from '../engine/moves.ts';
import { drawOdds } from '../engine/odds.ts';
import type { AbraView } from '../engine/types.ts';

const LUCKY_DIPLOMA = 7;
/** The player's seat at every table of the journey. */
const PLAYER = 0;

const own = (view: AbraView) => itemAt(view.apprentices, seatToMove(view));

/** The cards got in this exam, by anyone, in order. */
const draws = ({ turns }: AbraView) => turns.flatMap((turn) => ('pile' in turn ? [turn] : []));

/** Where the player has got cards in this exam, in order. Bots' draws would set a habit off by chance. */
const playersPiles = ({ apprentices }: AbraView) => itemAt(apprentices, PLAYER).cards.map(({ pile }) => pile);

/** The piles at which the player's next card followed one of this rival's, in this exam. */
function followedTo(view: AbraView): Pile[] {
  const both = draws(view).filter(({ seat }) => seat === PLAYER || seat === view.seat);
  return both.flatMap(({ seat, pile }, index) => {
    const next = both[index + 1];
    return seat === view.seat && next?.seat === PLAYER && next.pile === pile ? [pile] : [];
  });
}

/** The usual draw or potion, from another pile. */
function from(pile: Pile | undefined, usual: string): string | null {
  return pile ? (usual.startsWith('potion') ? POTION_MOVES : DRAW_MOVES)[pile] : null;
}

/** In place of a draw or a potion at one of these piles, the same at the safest other one. */
function shunning(shunned: readonly Pile[], view: AbraView, usual: string): string | null {
  const move = readMove(usual);
  const others = PILES.filter((pile) => !shunned.includes(pile) && view.piles[pile].length > 0);
  if (!('pile' in move && shunned.includes(move.pile)) || others.length === 0) return null;
  const worth = (pile: Pile) => {
    const { fail, diploma } = drawOdds(view, seatToMove(view), pile);
    return diploma - 2 * fail;
  };
  return from(bestOf(others, worth), usual);
}

/** Says no to any smaller diploma, for as long as this one can be had. */
function holdingOutFor(diploma: number, view: AbraView): string | null {
  if (!view.diplomas.includes(diploma) || own(view).rabbits > diploma) return null;
  return own(view).rabbits === diploma ? 'take' : 'decline';
}

/**
 * Players have little hold on each other in this game, so a habit is worth knowing only if the player can set it off.
 * What each is, and how to use it, is in locales/en/abra-screens.pot.
 */
export const abraHabits = {
  frog: (view, usual) => (playersPiles(view)[0] === 'green' ? from('red', usual) : null),
  hamster: (view, usual) => from(draws(view).at(-1)?.pile, usual),
  turtle: (view, usual) => (own(view).rabbits < 4 ? from('green', usual) : null),
  penguin: (view, usual) => (playersPiles(view).includes('blue') ? shunning(['green', 'yellow'], view, usual) : null),
  panda: (view) => (playersPiles(view)[0] === 'red' ? holdingOutFor(LUCKY_DIPLOMA, view) : null),
  dog: (view, usual) =>
    from(
      playersPiles(view).find((pile, index, piles) => pile === piles[index - 1]),
      usual,
    ),
  owl: (view) => (new Set(playersPiles(view)).size >= 3 ? 'take' : null),
  wolf: (view, usual) => (playersPiles(view).includes('red') ? from('red', usual) : null),
  raccoon: (view) => (followedTo(view).length > 0 ? 'take' : null),
  unicorn: (view, usual) => shunning(playersPiles(view), view, usual),
  octopus(view, usual) {
    const [untouched, other] = PILES.filter((pile) => !playersPiles(view).includes(pile));
    return other ? null : from(untouched, usual);
  },
  peacock: (view, usual) => shunning(followedTo(view), view, usual),
  dragon: (view) => (playersPiles(view).includes('blue') ? holdingOutFor(biggestDiploma(view.diplomas), view) : null),
} satisfies Habits<AbraView>;
