import { itemAt, range, sum } from '../../src/core/lists.ts';
import { shuffled } from '../../src/core/random.ts';
import type { Random } from '../../src/core/rules.ts';
import { CALL } from '../../src/games/zoo/bots/table/actions.ts';
import { type Policy, Simulation } from '../../src/games/zoo/bots/table/simulation.ts';
import { isOver, spareCards, winShares } from '../../src/games/zoo/bots/table/standings.ts';
import { BOXED } from '../../src/games/zoo/bots/table/tally.ts';
import { HAND_SIZE } from '../../src/games/zoo/engine/cards.ts';

function refill(table: Simulation): void {
  const firstServed = Math.max(0, table.roundsPlayed - 1);
  for (const ahead of range(table.players)) {
    const hand = itemAt(table.hands, (firstServed + ahead) % table.players);
    hand.push(...table.deck.splice(table.deck.length - HAND_SIZE + hand.length).reverse());
  }
  table.handSizes.fill(HAND_SIZE);
  table.deckSize = table.deck.length;
}

/** Plays a whole game on a bots' table, far faster than the engine does. Returns each seat's share of the win. */
export function playFast(seats: readonly Policy[], random: Random, afterRound?: (table: Simulation) => void): number[] {
  const table = new Simulation(seats.length);
  table.deck = shuffled(BOXED, random).reverse();
  do {
    refill(table);
    for (;;) {
      const action = itemAt(seats, table.toAct)(table, random);
      if (action === CALL) break;
      table.act(action);
    }
    table.collect(table.loserOfCall());
    afterRound?.(table);
  } while (!isOver(table.scores, spareCards(table)));
  return winShares(table.scores, spareCards(table));
}

/** One player's share of the wins against a table of one rival, seats rotated. */
export function shareAgainst(player: Policy, rival: Policy, players: number, games: number, random: Random): number {
  const shares = range(games).map((game) => {
    const seats = range(players).map((seat) => (seat === game % players ? player : rival));
    return itemAt(playFast(seats, random), game % players);
  });
  return sum(shares) / games;
}
