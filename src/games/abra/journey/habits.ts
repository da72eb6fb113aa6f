import type { Habits } from '../../../core/journey.ts';
import { itemAt } from '../../../core/lists.ts';
import { bestOf, readMove, seatToMove } from '../bots/choose.ts';
import { EFFECTS, PILES, type Pile } from '../engine/cards.ts';
import { DRAW_MOVES, POTION_MOVES } from '../engine/moves.ts';
import { drawOdds } from '../engine/odds.ts';
import type { AbraView } from '../engine/types.ts';

const LUCKY_DIPLOMA = 7;

const own = (view: AbraView) => itemAt(view.apprentices, seatToMove(view));

/** The cards got in this exam, by anyone, in order. */
const draws = ({ turns }: AbraView) => turns.flatMap((turn) => ('pile' in turn ? [turn] : []));

const pileOf = (move: string): Pile | null => {
  const parsed = readMove(move);
  return 'pile' in parsed ? parsed.pile : null;
};

/** The usual draw or potion, from another pile. */
function from(pile: Pile | undefined, usual: string): string | null {
  return pile ? (usual.startsWith('potion') ? POTION_MOVES : DRAW_MOVES)[pile] : null;
}

function safestOf(view: AbraView, piles: readonly Pile[]): Pile | undefined {
  const stocked = piles.filter((pile) => view.piles[pile].length > 0);
  const worth = (pile: Pile) => {
    const { fail, diploma } = drawOdds(view, seatToMove(view), pile);
    return diploma - 2 * fail;
  };
  return stocked.length > 0 ? bestOf(stocked, worth) : undefined;
}

/** In place of a draw or a potion at this pile, the same at the safest other one. */
function shunning(shunned: Pile | undefined, view: AbraView, usual: string): string | null {
  const others = PILES.filter((pile) => pile !== shunned);
  return pileOf(usual) === shunned ? from(safestOf(view, others), usual) : null;
}

export function grimoireShare({ piles }: AbraView, pile: Pile): number {
  return piles[pile].filter((card) => EFFECTS[card].feather).length / Math.max(1, piles[pile].length);
}

/** What each habit is, and how to use it, is in locales/en/abra-screens.pot. */
export const abraHabits = {
  frog: () => 'take',
  hamster: (view, usual) => from(draws(view).at(-1)?.pile, usual),
  turtle: (view, usual) => (own(view).rabbits < 4 ? from('green', usual) : null),
  penguin(view, usual) {
    const lastCard = (pile: Pile) => draws(view).findLast((draw) => draw.pile === pile)?.card;
    const lucky = PILES.filter((pile) => EFFECTS[lastCard(pile) ?? 'rabbit1'].cats === 0);
    return lucky.some((pile) => pile === pileOf(usual)) ? null : from(safestOf(view, lucky), usual);
  },
  panda(view) {
    if (!view.diplomas.includes(LUCKY_DIPLOMA) || own(view).rabbits > LUCKY_DIPLOMA) return null;
    return own(view).rabbits === LUCKY_DIPLOMA ? 'take' : 'decline';
  },
  dog(view, usual) {
    const last = own(view).cards.at(-1);
    return last && EFFECTS[last.card].cats === 0 ? from(last.pile, usual) : null;
  },
  raccoon(view, usual) {
    const richest = bestOf(PILES, (pile) => grimoireShare(view, pile));
    const isTempted = view.feather !== null && view.feather !== view.seat && grimoireShare(view, richest) > 0;
    return isTempted ? from(richest, usual) : null;
  },
  owl: (view) => (view.time === 'day' ? 'take' : null),
  wolf: (view) => (view.apprentices.some(({ status }) => status === 'passed') ? 'take' : null),
  unicorn: (view, usual) => shunning(draws(view).at(-1)?.pile, view, usual),
  octopus(_, usual) {
    const pile = pileOf(usual);
    return pile && POTION_MOVES[pile];
  },
  peacock: (view) => (view.feather === view.seat ? 'take' : null),
  dragon: (view, usual) => shunning('green', view, usual),
} satisfies Habits<AbraView>;
