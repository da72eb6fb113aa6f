import type { Bot } from '../../../../core/rules.ts';
import { ANIMALS, type ZooCard } from '../../engine/cards.ts';
import type { Bid, PileCard, ZooView } from '../../engine/types.ts';
import { moveOf } from './actions.ts';
import { cardNamed } from './box.ts';
import { type Policy, Simulation } from './simulation.ts';

function replayRound(table: Simulation, bids: readonly Bid[], pile: readonly PileCard<ZooCard | null>[]): void {
  const addNextCard = () => {
    const next = pile[table.pileSize];
    if (next) table.add(next.from, next.card && cardNamed(table.box, next.card));
  };
  for (const { from, count, animal } of bids) {
    if (from) addNextCard();
    table.claim(count, ANIMALS.indexOf(animal));
  }
  // One card is left over if its claim is still owed.
  addNextCard();
}

export function simulationOf(view: ZooView): Simulation {
  const table = new Simulation(view.scores.length, view.options);
  for (const { bids, pile, loser } of view.history) {
    replayRound(table, bids, pile);
    table.collect(loser);
  }
  replayRound(table, view.bids, view.pile);
  if (view.seat !== null) table.hands[view.seat] = view.hand.map((name) => cardNamed(table.box, name));
  table.scores = [...view.scores];
  table.handSizes = [...view.handSizes];
  table.deckSize = view.deckSize;
  return table;
}

export function botOf(policy: Policy): Bot<ZooView> {
  return (view, random) => moveOf(policy(simulationOf(view), random));
}
