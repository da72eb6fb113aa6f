import { itemAt, lastOf, range, repeat, replaceAt, sum } from '../../src/core/lists.ts';
import { shuffled } from '../../src/core/random.ts';
import type { Random, Seat } from '../../src/core/rules.ts';
import { CALL } from '../../src/games/zoo/bots/table/actions.ts';
import { type Policy, Simulation } from '../../src/games/zoo/bots/table/simulation.ts';
import { isOver, spareCards, winShares } from '../../src/games/zoo/bots/table/standings.ts';
import { BOXED } from '../../src/games/zoo/bots/table/tally.ts';
import { HAND_SIZE } from '../../src/games/zoo/engine/cards.ts';

function refill(table: Simulation): void {
  const firstServed = Math.max(0, table.roundsPlayed - 1);
  for (let ahead = 0; ahead < table.players; ahead++) {
    const hand = itemAt(table.hands, (firstServed + ahead) % table.players);
    hand.push(...table.deck.splice(table.deck.length - HAND_SIZE + hand.length).reverse());
  }
  table.handSizes.fill(HAND_SIZE);
  table.deckSize = table.deck.length;
}

/** Where a game stands between rounds. */
export interface Standing {
  readonly scores: readonly number[];
  /** What the deck holds once the hands are full. */
  readonly spare: number;
}

const standingOf = (table: Simulation): Standing => ({ scores: [...table.scores], spare: spareCards(table) });

/** Plays a whole game on a bots' table, far faster than the engine does. Returns its standings, from start to end. */
export function playFast(seats: readonly Policy[], random: Random): Standing[] {
  const table = new Simulation(seats.length);
  table.deck = shuffled(BOXED, random).reverse();
  table.deckSize = table.deck.length;
  const standings = [standingOf(table)];
  do {
    refill(table);
    for (;;) {
      const action = itemAt(seats, table.toAct)(table, random);
      if (action === CALL) break;
      table.act(action);
    }
    table.collect(table.loserOfCall());
    standings.push(standingOf(table));
  } while (!isOver(table.scores, spareCards(table)));
  return standings;
}

/** Each seat's share of the win. */
export function finalShares(standings: readonly Standing[]): number[] {
  const { scores, spare } = lastOf(standings);
  return winShares(scores, spare);
}

/** A table with `player` in one seat and `rival` in all the others. */
export const seatedAt = <Player>(seat: Seat, player: Player, rival: Player, players: number) =>
  replaceAt(repeat(rival, players), seat, player);

/** One player's share of the wins against a table of one rival, seats rotated. */
export function shareAgainst(player: Policy, rival: Policy, players: number, games: number, random: Random): number {
  const shares = range(games).map((game) => {
    const seat = game % players;
    return itemAt(finalShares(playFast(seatedAt(seat, player, rival, players), random)), seat);
  });
  return sum(shares) / games;
}
