import { itemAt, lastOf } from '../../../core/lists.ts';
import { animalClaimed, CALL, countClaimed, DRAW } from '../bots/table/actions.ts';
import { bansIn, countOf, joined, KINDS, NO_CARDS } from '../bots/table/tally.ts';
import { ANIMALS } from '../engine/cards.ts';
import type { ZooFacts } from './facts.ts';
import { chanceOfHolding } from './piles.ts';
import type { Plan } from './plans.ts';
import type { Outcome } from './play-out.ts';
import type { Trials } from './trials.ts';

export function factsOf({ table, piles }: Trials, plan: Plan, { penalty, called, held }: Outcome): ZooFacts {
  const { pileSize, ownCards, turns } = table;
  if (plan[0] === DRAW) return { kind: 'draw', stake: pileSize + 1, holds: held, penalty, called };
  const holds = chanceOfHolding(table, piles, plan);
  if (plan[0] === CALL) return { kind: 'call', stake: pileSize, holds, penalty, isImpossible: table.lastIsImpossible };

  const [count, animal] = [countClaimed(lastOf(plan)), animalClaimed(lastOf(plan))];
  const card = plan.length > 1 ? itemAt(KINDS, itemAt(plan, 0)) : null;
  const backed = countOf(joined(ownCards, card ?? NO_CARDS), animal);
  return {
    kind: 'claim',
    stake: pileSize + plan.length - 1,
    holds,
    penalty,
    called,
    claim: { count, animal: itemAt(ANIMALS, animal) },
    card: card?.name ?? null,
    backed,
    adds: backed - countOf(ownCards, animal),
    isPlant: card?.count === 0 && bansIn(ownCards) % 2 === 0 && !turns.some((turn) => turn.card === card),
  };
}
