import { itemAt, lastOf, range, repeat, replaceAt, sum } from '../../src/core/lists.ts';
import { fullOptions } from '../../src/core/options.ts';
import { shuffled } from '../../src/core/random.ts';
import type { Random, Seat } from '../../src/core/rules.ts';
import { CALL } from '../../src/games/zoo/bots/table/actions.ts';
import { cardNamed } from '../../src/games/zoo/bots/table/box.ts';
import { type Policy, Simulation } from '../../src/games/zoo/bots/table/simulation.ts';
import { isOver, type Standing, spareCards, winShares } from '../../src/games/zoo/bots/table/standings.ts';
import { HAND_SIZE } from '../../src/games/zoo/engine/cards.ts';
import { boxOf, ZOO_OPTIONS } from '../../src/games/zoo/engine/options.ts';

function refill(table: Simulation): void {
  const firstServed = Math.max(0, table.roundsPlayed - 1);
  for (let ahead = 0; ahead < table.players; ahead++) {
    const hand = itemAt(table.hands, (firstServed + ahead) % table.players);
    hand.push(...table.deck.splice(table.deck.length - HAND_SIZE + hand.length).reverse());
  }
  table.handSizes.fill(HAND_SIZE);
  table.deckSize = table.deck.length;
}

const standingOf = (table: Simulation): Standing => ({
  scores: [...table.scores],
  spare: spareCards(table),
  limit: table.options.limit,
});

export const STANDARD_RULES = fullOptions(ZOO_OPTIONS);

/** Plays a whole game on a bots' table, far faster than the engine does. Returns its standings, from start to end. */
export function playFast(seats: readonly Policy[], random: Random, options = STANDARD_RULES): Standing[] {
  const table = new Simulation(seats.length, options);
  table.deck = shuffled(
    boxOf(options).map((name) => cardNamed(table.box, name)),
    random,
  ).reverse();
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
  } while (!isOver(lastOf(standings)));
  return standings;
}

/** Each seat's share of the win. */
export const finalShares = (standings: readonly Standing[]) => winShares(lastOf(standings));

/** A table with `player` in one seat and `rival` in all the others. */
export const seatedAt = <Player>(seat: Seat, player: Player, rival: Player, players: number) =>
  replaceAt(repeat(rival, players), seat, player);

/** One player's share of the wins against a table of one rival, seats rotated. */
export function shareAgainst(
  player: Policy,
  rival: Policy,
  players: number,
  games: number,
  random: Random,
  options = STANDARD_RULES,
): number {
  const shares = range(games).map((game) => {
    const seat = game % players;
    return itemAt(finalShares(playFast(seatedAt(seat, player, rival, players), random, options)), seat);
  });
  return sum(shares) / games;
}
