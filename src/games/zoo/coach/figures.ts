import { itemAt, lastOf } from '../../../core/lists.ts';
import { animalClaimed, CALL, countClaimed, DRAW } from '../bots/table/actions.ts';
import { bansIn, countOf, joined, NO_CARDS } from '../bots/table/tally.ts';
import { ANIMALS } from '../engine/cards.ts';
import { isWild } from '../engine/counting.ts';
import type { ZooFacts } from './facts.ts';
import { chanceOfHolding } from './piles.ts';
import type { Plan } from './plans.ts';
import type { Outcome } from './play-out.ts';
import type { Trials } from './trials.ts';

export function factsOf({ table, piles }: Trials, plan: Plan, { penalty, called, held }: Outcome): ZooFacts {
  const { pileSize, knownCards, turns } = table;
  if (plan[0] === DRAW)
    return { kind: 'draw', stake: pileSize + 1, holds: held, penalty, called, isOpen: table.wouldLieOpen('deck') };
  const holds = chanceOfHolding(table, piles, plan);
  if (plan[0] === CALL) return { kind: 'call', stake: pileSize, holds, penalty, isImpossible: table.lastIsImpossible };

  const [count, animal] = [countClaimed(lastOf(plan)), animalClaimed(lastOf(plan))];
  const card = plan.length > 1 ? itemAt(table.box.kinds, itemAt(plan, 0)) : null;
  const backed = countOf(joined(knownCards, card ?? NO_CARDS), animal);
  const isOpen = card !== null && table.wouldLieOpen('hand');
  return {
    kind: 'claim',
    stake: pileSize + plan.length - 1,
    holds,
    penalty,
    called,
    isOpen,
    claim: { count, animal: itemAt(ANIMALS, animal) },
    card: card?.name ?? null,
    isWild: card !== null && isWild(card.name, table.options),
    backed,
    seesOnlyOwn: turns.every((turn) => !turn.isOpen || turn.seat === table.toAct),
    adds: backed - countOf(knownCards, animal),
    isPlant: card?.count === 0 && !isOpen && bansIn(knownCards) % 2 === 0 && !turns.some((turn) => turn.card === card),
  };
}
