import { RIVALS } from '../core/characters.ts';
import { fairRivals } from '../core/fair-rivals.ts';
import { itemAt, range } from '../core/lists.ts';
import type { Options, OptionsSchema } from '../core/options.ts';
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
import { seatsFor } from './tables.ts';

/** One fair table in this many has a house rule. */
const HOUSE_RULE_EVERY = 4;

/** Each house rule by itself. A rule with a range makes the shortest game that it can. */
const singleRules = (schema: OptionsSchema): Options[] =>
  Object.entries(schema).flatMap(([name, spec]) =>
    ('values' in spec ? spec.values : [spec.min])
      .filter((value) => value !== spec.standard)
      .map((value) => ({ [name]: value })),
  );

/** Goes through all the items before any comes again, in a new order each time round. */
function inTurn<Item>(items: readonly Item[], turn: number, seed: number): Item {
  const random = seededRandom(STREAMS.fairTour, seed, Math.floor(turn / items.length));
  return itemAt(shuffled(items, random), turn % items.length);
}

/**
 * A new deal against rivals who suit the rating. All but the cards follows from the stored results, so the table stays
 * the same until a match has been finished.
 */
export function fairSave(storage: GameStorage, game: GameId): Save {
  const { engine } = GAMES[game];
  const results = resultsOf(storage, game);
  const played = results.filter(({ fair }) => fair).length;
  // The time of their first match gives each player a run of tables of their own.
  const ownSeed = (results[0]?.at ?? 0) >>> 0;
  const fairTable = 1 + inTurn(range(PAGES[game].journey.length), played, ownSeed);
  const hasRule = played % HOUSE_RULE_EVERY === HOUSE_RULE_EVERY - 1;
  const options = hasRule ? inTurn(singleRules(engine.options), Math.floor(played / HOUSE_RULE_EVERY), ownSeed) : {};

  const random = seededRandom(STREAMS.fairTable, ownSeed, played);
  const { value } = ratingOf(storage, game).rating;
  const levels = fairRivals(scaleOf(game), value, engine.maxPlayers, random);
  const casts = LEVELS.map((level) => shuffled(RIVALS[level], random));
  const rivals = levels.map((player, index) => ({
    player,
    face: itemAt(itemAt(casts, LEVELS.indexOf(player)), index),
  }));
  const seats = [...seatsFor(storage, ['human']), ...nameSeats(rivals)];
  const opener = Math.floor(random() * seats.length);
  const record = newRecord(game, [...seats.slice(opener), ...seats.slice(0, opener)], randomUint32(), options);
  return { ...newSave(record), fairTable };
}
