import { range } from '../../../src/core/lists.ts';
import { CALL, DRAW, SPECIES } from '../../../src/games/zoo/bots/table/actions.ts';
import type { Policy, Simulation } from '../../../src/games/zoo/bots/table/simulation.ts';
import { headsOf, NO_CARDS, type Tally } from '../../../src/games/zoo/bots/table/tally.ts';
import { isHiddenFrom } from '../../../src/games/zoo/bots/table/turn.ts';
import { raise } from './quirks.ts';

/** The 30 of an animal and the 18 wilds, over the 107 cards. */
const ON_ANY_CARD = 48 / 107;

/** Claims only what it believes, and calls when it cannot. It expects `told` animals on a card that claimed them. */
export function novice(told: number, untold = ON_ANY_CARD): Policy {
  const bestClaim = (table: Simulation, card: Tally) => {
    const hidden = table.turns.filter((turn) => isHiddenFrom(turn, table.toAct));
    const spares = range(SPECIES).map((animal) => {
      const own = headsOf(table.knownCards, animal) + headsOf(card, animal) - table.lowestCount(animal);
      return hidden.reduce((count, turn) => count + (turn.animal === animal ? told : untold), own);
    });
    const spare = Math.max(...spares);
    return { spare, action: raise(table, spares.indexOf(spare)) };
  };
  return (table) => {
    if (table.mustCall) return CALL;
    const bare = bestClaim(table, NO_CARDS);
    if (table.added) return bare.action;
    const cards = table.hand.map((card) => ({ spare: bestClaim(table, card).spare, action: card.id }));
    const best = [table.last ? bare : { spare: -Infinity, action: DRAW }, ...cards].reduce((top, option) =>
      option.spare > top.spare ? option : top,
    );
    return table.last && best.spare < 0 ? CALL : best.action;
  };
}
