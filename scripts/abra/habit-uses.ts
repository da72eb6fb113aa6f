import type { Habit } from '../../src/core/journey.ts';
import { itemAt } from '../../src/core/lists.ts';
import { bestOf, keepBetter } from '../../src/games/abra/bots/choose.ts';
import { appeal, meanAppeal } from '../../src/games/abra/bots/medium.ts';
import { PILES, type Pile } from '../../src/games/abra/engine/cards.ts';
import { DRAW_MOVES, POTION_MOVES } from '../../src/games/abra/engine/moves.ts';
import { drawOdds } from '../../src/games/abra/engine/odds.ts';
import type { AbraView } from '../../src/games/abra/engine/types.ts';
import type { Uses } from '../journey/uses.ts';

const [OWN, RIVAL] = [0, 1];

const rivalIn = ({ apprentices }: AbraView) => itemAt(apprentices, RIVAL);
const isRivalIn = (view: AbraView) => rivalIn(view).status === 'in';
const stocked = (view: AbraView) => PILES.filter((pile) => view.piles[pile].length > 0);

/** In place of a draw, the best one once each pile has been given a bonus. */
function drawing(view: AbraView, usual: string, bonus: (pile: Pile) => number): string | null {
  if (!usual.startsWith('draw')) return null;
  return DRAW_MOVES[bestOf(stocked(view), (pile) => meanAppeal(view, OWN, pile) + bonus(pile))];
}

const isAboutSafe = (view: AbraView, pile: Pile) => drawOdds(view, OWN, pile).fail <= 0.1;

/** Spends a potion on the pile that the rival will draw from, and leaves it the worse card. */
function leavingTrap(nextPile: (view: AbraView) => Pile | false | undefined): Habit<AbraView> {
  return (view) => {
    const pile = isRivalIn(view) && nextPile(view);
    if (!pile) return null;
    if (view.peekedPile !== pile) return view.knownTops[pile] ? null : POTION_MOVES[pile];
    return keepBetter(view, (kept, left) => appeal(view, OWN, kept) - appeal(view, RIVAL, left));
  };
}

const ownIn = ({ apprentices }: AbraView) => itemAt(apprentices, OWN);
const hasUsed = (view: AbraView, pile: Pile) => ownIn(view).cards.some((got) => got.pile === pile);

/** Draws from this pile if that is about safe. */
const daring = (view: AbraView, usual: string, pile: Pile) =>
  isRivalIn(view) && usual.startsWith('draw') && isAboutSafe(view, pile) ? DRAW_MOVES[pile] : null;

/** Draws once from each of these piles, as early as that is about safe. */
function visiting(...piles: Pile[]): Habit<AbraView> {
  return (view, usual) => {
    const pile = piles.find((each) => !hasUsed(view, each));
    return pile ? daring(view, usual, pile) : null;
  };
}

function beginningWith(pile: Pile, cards: number): Habit<AbraView> {
  return (view, usual) => (ownIn(view).cards.length < cards ? daring(view, usual, pile) : null);
}

/** Draws where the rival has just drawn. */
function following(view: AbraView, usual: string, isWorthIt: (pile: Pile) => boolean): string | null {
  const pile = rivalIn(view).cards.at(-1)?.pile;
  return pile && isWorthIt(pile) ? daring(view, usual, pile) : null;
}

// The two stronger levels take hundreds of times as long, and a gain shows only in thousands of games.
const QUICK = { rival: 'medium', standIn: 'medium' } as const;

export const uses: Uses<AbraView> = {
  levels: { easy: { rival: 'easy', standIn: 'medium' }, medium: QUICK, hard: QUICK, master: QUICK },
  rules: {
    frog: beginningWith('green', 1),
    hamster: (view, usual) => (isRivalIn(view) ? drawing(view, usual, (pile) => -meanAppeal(view, RIVAL, pile)) : null),
    turtle: leavingTrap((view) => rivalIn(view).rabbits < 4 && 'green'),
    penguin: visiting('blue'),
    panda: beginningWith('red', 1),
    dog: beginningWith('red', 2),
    owl: visiting('red', 'yellow', 'green'),
    wolf: visiting('red'),
    raccoon: (view, usual) => following(view, usual, () => ownIn(view).cards.length < 2),
    unicorn: visiting('green', 'yellow'),
    octopus: visiting('red', 'yellow', 'green'),
    peacock: (view, usual) => following(view, usual, (pile) => pile === 'green' || pile === 'yellow'),
    dragon: visiting('blue'),
  },
};
