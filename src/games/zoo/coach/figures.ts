import { itemAt, lastOf } from '../../../core/lists.ts';
import { animalClaimed, CALL, countClaimed, DRAW } from '../bots/table/actions.ts';
import { mostWith } from '../bots/table/evident.ts';
import type { Simulation } from '../bots/table/simulation.ts';
import { bansIn, type Card, countOf, joined, NO_CARDS } from '../bots/table/tally.ts';
import { isHiddenFrom, type Turn } from '../bots/table/turn.ts';
import { ANIMALS } from '../engine/cards.ts';
import { isWild } from '../engine/counting.ts';
import type { ZooFacts } from './facts.ts';
import { chanceOfHolding } from './piles.ts';
import type { Plan } from './plans.ts';
import type { Outcome } from './play-out.ts';
import type { Trials } from './trials.ts';

/** Whether the cards in sight decide a claim, with `card` added: none is hidden, or no hidden ones could make it. */
function isDecided(table: Simulation, { count, animal }: Pick<Turn, 'count' | 'animal'>, card: Card | null): boolean {
  const { options, knownCards, turns, toAct } = table;
  const pileSize = table.pileSize + (card ? 1 : 0);
  const most = mostWith({ pileSize, options }, joined(knownCards, card ?? NO_CARDS), animal);
  return count > most || !turns.some((turn) => isHiddenFrom(turn, toAct));
}

export function factsOf({ table, piles }: Trials, plan: Plan, { penalty, called, held }: Outcome): ZooFacts {
  const { pileSize, knownCards, turns } = table;
  if (plan[0] === DRAW) {
    const isOpen = table.wouldLieOpen('deck');
    return { kind: 'draw', stake: pileSize + 1, holds: held, isCertain: false, penalty, called, isOpen };
  }
  const holds = chanceOfHolding(table, piles, plan);
  if (plan[0] === CALL) {
    const isCertain = isDecided(table, lastOf(turns), null);
    return { kind: 'call', stake: pileSize, holds, isCertain, penalty, isImpossible: table.lastIsImpossible };
  }

  const [count, animal] = [countClaimed(lastOf(plan)), animalClaimed(lastOf(plan))];
  const card = plan.length > 1 ? itemAt(table.box.kinds, itemAt(plan, 0)) : null;
  const backedWith = (added: Card | null) => countOf(joined(knownCards, added ?? NO_CARDS), animal);
  const backed = backedWith(card);
  const isOpen = card !== null && table.wouldLieOpen('hand');
  return {
    kind: 'claim',
    stake: pileSize + plan.length - 1,
    holds,
    isCertain: isDecided(table, { count, animal }, card),
    penalty,
    called,
    isOpen,
    claim: { count, animal: itemAt(ANIMALS, animal) },
    card: card?.name ?? null,
    isWild: card !== null && isWild(card.name, table.options),
    backed,
    seesOnlyOwn: turns.every((turn) => !turn.isOpen || turn.seat === table.toAct),
    adds: backed - countOf(knownCards, animal),
    hasBetterCard: !table.added && backed < count && table.hand.some((other) => backedWith(other) > backed),
    isPlant: card?.count === 0 && !isOpen && bansIn(knownCards) % 2 === 0 && !turns.some((turn) => turn.card === card),
  };
}
