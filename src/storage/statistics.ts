import * as v from 'valibot';
import { LEVELS, PLAYER_KINDS, peopleAt } from '../core/players.ts';
import { GAME_IDS, type GameId, type Seat } from '../core/rules.ts';
import { mySeats, type Save } from './saves.ts';
import { storage } from './storage.ts';
import { mergeRule, readStored, type StoredFormat } from './stored.ts';

const FOLDER = 'result:';
const FORMAT = 1;

const ResultSchema = v.object({
  format: v.literal(FORMAT),
  game: v.picklist(GAME_IDS),
  /** The strongest bot at the table, or `human` where there were other people. */
  against: v.picklist(PLAYER_KINDS),
  /** `left`: an online match whose end this browser never saw, or that a stand-in mostly played. */
  outcome: v.picklist(['won', 'shared', 'lost', 'left']),
  at: v.number(),
  /** The other people had devices of their own, so the outcome is this player's. */
  online: v.optional(v.boolean()),
  hinted: v.optional(v.boolean()),
  /** What the game counted for the player's seat. It is added after the match, as the accuracy is. */
  figures: v.optional(v.record(v.string(), v.number())),
  /** From 0 to 100, or null if the player had no real choice. */
  accuracy: v.optional(v.nullable(v.number())),
});

export type Result = v.InferOutput<typeof ResultSchema>;

const resultFormat: StoredFormat<Result> = { format: FORMAT, parse: (value) => v.parse(ResultSchema, value) };

/**
 * Each result has a key of its own, named after the deal and the table, so two tabs cannot overwrite each other's, and
 * neither a reload, an import nor a second try at the same deal counts twice. Null for a match that does not count.
 */
function keyOf(save: Save): string | null {
  const { game, seed, seats, deal } = save.record;
  if (save.origin === 'retry' || mySeats(save).length === 0) return null;
  if (save.origin === 'lesson') return `${FOLDER}${game}-lesson`;
  if (save.origin === 'online') return `${FOLDER}${game}-${save.id}`;
  const players = seats.map(({ player }) => PLAYER_KINDS.indexOf(player)).join('');
  return deal === undefined ? `${FOLDER}${game}-${seed}-${players}` : null;
}

export function countResult(save: Save, winners: readonly Seat[]): void {
  const key = keyOf(save);
  const counted = key && readStored(key, resultFormat);
  if (key === null || (counted && counted.outcome !== 'left')) return;
  const { game, seats } = save.record;
  const strongest = LEVELS.findLast((level) => seats.some(({ player }) => player === level));
  const hasWon = mySeats(save).some((seat) => winners.includes(seat));
  const result: Result = {
    format: FORMAT,
    game,
    against: peopleAt(seats).length === 1 && strongest ? strongest : 'human',
    outcome: hasWon ? (winners.length > 1 ? 'shared' : 'won') : 'lost',
    at: save.savedAt,
    online: save.origin === 'online' || undefined,
    hinted: save.hinted,
  };
  storage.write(key, JSON.stringify(result));
}

/** An online match counts as left from its start, so that no way of leaving can erase it. Its end replaces that. */
export function countAsLeft({ id, savedAt: at, record: { game } }: Save): void {
  const key = `${FOLDER}${game}-${id}`;
  const result: Result = { format: FORMAT, game, against: 'human', outcome: 'left', at, online: true };
  if (!readStored(key, resultFormat)) storage.write(key, JSON.stringify(result));
}

/** For an online match that its host called off. */
export function forgetLeft({ id, record: { game } }: Save): void {
  const key = `${FOLDER}${game}-${id}`;
  if (readStored(key, resultFormat)?.outcome === 'left') storage.remove(key);
}

/** The result that was counted for this very match, and not for an earlier try at its deal. */
export function resultOf(save: Save): Result | null {
  const key = keyOf(save);
  const result = key === null ? null : readStored(key, resultFormat);
  return result?.at === save.savedAt ? result : null;
}

export function amendResult(save: Save, added: Pick<Result, 'figures' | 'accuracy'>): void {
  const [key, result] = [keyOf(save), resultOf(save)];
  if (key && result) storage.write(key, JSON.stringify({ ...result, ...added }));
}

export const resultMerge = mergeRule(FOLDER, resultFormat, (own, incoming) =>
  own.at === incoming.at ? { ...incoming, ...own } : own,
);

/** The earliest first. */
export function resultsOf(game: GameId): Result[] {
  return storage
    .keys(`${FOLDER}${game}-`)
    .flatMap((key) => readStored(key, resultFormat) ?? [])
    .sort((first, second) => first.at - second.at);
}

/** Where people shared the device, a result is nobody's own. */
export const isOwn = ({ against, online }: Result) => against !== 'human' || online === true;

export const isWin = (result: Result) => isOwn(result) && (result.outcome === 'won' || result.outcome === 'shared');
