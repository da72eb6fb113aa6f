import { RIVALS } from '../core/characters.ts';
import { evenRivals } from '../core/even-rivals.ts';
import { itemAt, range } from '../core/lists.ts';
import type { Options } from '../core/options.ts';
import { LEVELS } from '../core/players.ts';
import { STREAMS, seededRandom, shuffled } from '../core/random.ts';
import { newRecord } from '../core/record.ts';
import type { GameId } from '../core/rules.ts';
import { PAGES } from '../games/pages.ts';
import { scaleOf } from '../games/rating-scales.ts';
import { GAMES } from '../games/registry.ts';
import { newSave, randomUint32, type Save } from '../storage/saves.ts';
import { resultsOf } from '../storage/statistics.ts';
import type { GameStorage } from '../storage/storage.ts';
import { nameSeats } from '../ui/profiles.ts';
import { ratingOf } from './progress/rating.ts';
import { numberedSideTables } from './progress/side-tables.ts';
import { seatsFor } from './tables.ts';

/** One even match in this many has a house rule. */
const HOUSE_RULE_EVERY = 4;

/** Goes through all the items before any comes again, in a new order each time round. */
function inTurn<Item>(items: readonly Item[], turn: number, seed: number): Item {
  const random = seededRandom(STREAMS.evenMatchOrder, seed, Math.floor(turn / items.length));
  return itemAt(shuffled(items, random), turn % items.length);
}

/** The journey's table that lends its place. A side table lends its house rule too. */
function borrowedTable(game: GameId, played: number, seed: number): { number: number; options?: Options } {
  const withRules = Math.floor(played / HOUSE_RULE_EVERY);
  if ((played + 1) % HOUSE_RULE_EVERY === 0) return inTurn(numberedSideTables(game), withRules, seed);
  return { number: 1 + inTurn(range(PAGES[game].journey.length), played - withRules, seed) };
}

/**
 * A new deal against rivals who suit the rating. All but the cards follows from the stored results, so the table stays
 * the same until a match has been finished.
 */
export function evenMatchSave(storage: GameStorage, game: GameId): Save {
  const results = resultsOf(storage, game);
  const played = results.filter(({ evenMatch }) => evenMatch).length;
  // The time of their first match gives each player a run of tables of their own.
  const ownSeed = (results[0]?.at ?? 0) >>> 0;
  const { number, options } = borrowedTable(game, played, ownSeed);

  const random = seededRandom(STREAMS.evenMatch, ownSeed, played);
  const { value } = ratingOf(storage, game).rating;
  const levels = evenRivals(scaleOf(game), value, GAMES[game].engine.maxPlayers, random);
  // The hamster's and the penguin's names are too much alike for one table.
  const resting = played % 2 === 0 ? 'penguin' : 'hamster';
  const casts = LEVELS.map((level) => shuffled(RIVALS[level], random).filter((face) => face !== resting));
  const rivals = levels.map((player, index) => ({
    player,
    face: itemAt(itemAt(casts, LEVELS.indexOf(player)), index),
  }));
  const seats = [...seatsFor(storage, ['human']), ...nameSeats(rivals)];
  const opener = Math.floor(random() * seats.length);
  const record = newRecord(game, [...seats.slice(opener), ...seats.slice(0, opener)], randomUint32(), options);
  return { ...newSave(record), evenMatch: number };
}
