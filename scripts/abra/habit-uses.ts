import type { Habit } from '../../src/core/journey.ts';
import { itemAt } from '../../src/core/lists.ts';
import type { Seat } from '../../src/core/rules.ts';
import { bestOf, keepBetter } from '../../src/games/abra/bots/choose.ts';
import { appeal, meanAppeal } from '../../src/games/abra/bots/medium.ts';
import { EFFECTS, PILES, type Pile } from '../../src/games/abra/engine/cards.ts';
import { DRAW_MOVES, POTION_MOVES } from '../../src/games/abra/engine/moves.ts';
import { bankable, drawOdds } from '../../src/games/abra/engine/odds.ts';
import type { AbraView } from '../../src/games/abra/engine/types.ts';
import { grimoireShare } from '../../src/games/abra/journey/habits.ts';
import type { Uses } from '../journey/uses.ts';

const [OWN, RIVAL] = [0, 1];

const rivalIn = ({ apprentices }: AbraView) => itemAt(apprentices, RIVAL);
const isRivalIn = (view: AbraView) => rivalIn(view).status === 'in';
const stocked = (view: AbraView) => PILES.filter((pile) => view.piles[pile].length > 0);

function favouriteOf(view: AbraView, seat: Seat, piles: readonly Pile[]): Pile | undefined {
  const open = piles.filter((pile) => stocked(view).includes(pile));
  return open.length > 0 ? bestOf(open, (pile) => meanAppeal(view, seat, pile)) : undefined;
}

/** In place of a draw, the best one once each pile has been given a bonus. */
function drawing(view: AbraView, usual: string, bonus: (pile: Pile) => number): string | null {
  if (!usual.startsWith('draw')) return null;
  return DRAW_MOVES[bestOf(stocked(view), (pile) => meanAppeal(view, OWN, pile) + bonus(pile))];
}

const forFeather = (view: AbraView, usual: string) => drawing(view, usual, (pile) => 4 * grimoireShare(view, pile));

const isAboutSafe = (view: AbraView, pile: Pile) => drawOdds(view, OWN, pile).fail <= 0.1;

/** Declines a diploma if a bigger one is left and some pile is about safe. */
function holdingOut(view: AbraView): string | null {
  const isBiggerLeft = Math.max(...view.diplomas) > itemAt(view.apprentices, OWN).rabbits;
  return isBiggerLeft && stocked(view).some((pile) => isAboutSafe(view, pile)) ? 'decline' : null;
}

/** Spends a potion on the pile that the rival will draw from, and leaves it the worse card. */
function leavingTrap(nextPile: (view: AbraView) => Pile | false | undefined): Habit<AbraView> {
  return (view) => {
    const pile = isRivalIn(view) && nextPile(view);
    if (!pile) return null;
    if (view.peekedPile !== pile) return view.knownTops[pile] ? null : POTION_MOVES[pile];
    return keepBetter(view, (kept, left) => appeal(view, OWN, kept) - appeal(view, RIVAL, left));
  };
}

function gaveCat({ turns }: AbraView, pile: Pile): boolean {
  const last = turns.findLast((turn) => 'pile' in turn && turn.pile === pile);
  return last !== undefined && 'card' in last && EFFECTS[last.card].cats > 0;
}

// The two stronger levels take hundreds of times as long, and these gains show only in thousands of games.
const QUICK = { rival: 'medium', standIn: 'medium' } as const;

export const uses: Uses<AbraView> = {
  levels: { easy: { rival: 'easy', standIn: 'medium' }, medium: QUICK, hard: QUICK, master: QUICK },
  rules: {
    frog: (view) => (isRivalIn(view) ? null : holdingOut(view)),
    hamster: (view, usual) => (isRivalIn(view) ? drawing(view, usual, (pile) => -meanAppeal(view, RIVAL, pile)) : null),
    turtle: leavingTrap((view) => rivalIn(view).rabbits < 4 && 'green'),
    penguin: leavingTrap((view) =>
      favouriteOf(
        view,
        RIVAL,
        PILES.filter((pile) => !gaveCat(view, pile)),
      ),
    ),
    panda: (view) => (isRivalIn(view) && bankable(view, OWN)?.diploma === 7 ? holdingOut(view) : null),
    dog: leavingTrap((view) => {
      const last = rivalIn(view).cards.at(-1);
      return last && EFFECTS[last.card].cats === 0 && last.pile;
    }),
    owl: (view) => (view.time === 'day' && !isRivalIn(view) ? holdingOut(view) : null),
    raccoon: (view, usual) => (isRivalIn(view) && view.feather !== OWN ? forFeather(view, usual) : null),
    unicorn(view, usual) {
      const appealsBut = (taken: Pile) =>
        stocked(view).flatMap((pile) => (pile === taken ? [] : meanAppeal(view, RIVAL, pile)));
      return isRivalIn(view) ? drawing(view, usual, (pile) => -Math.max(...appealsBut(pile))) : null;
    },
    octopus: (view, usual) => {
      const last = view.turns.at(-1);
      const isJustSeen = (pile: Pile) => last?.seat === RIVAL && last.action === 'potion' && last.pile === pile;
      return drawing(view, usual, (pile) => (isJustSeen(pile) ? -10 : 0));
    },
    peacock(view, usual) {
      if (isRivalIn(view) || view.feather !== RIVAL) return null;
      const canHunt = stocked(view).some((pile) => grimoireShare(view, pile) > 0 && isAboutSafe(view, pile));
      return view.phase === 'validating' && canHunt ? 'decline' : forFeather(view, usual);
    },
    dragon: leavingTrap((view) => favouriteOf(view, RIVAL, ['yellow', 'red', 'blue'])),
  },
};
