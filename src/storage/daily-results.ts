import * as v from 'valibot';
import type { GameId } from '../core/rules.ts';
import type { GameStorage } from './storage.ts';
import { fieldsOfBoth, mergeRule, readStored, type StoredFormat } from './stored.ts';

const FOLDER = 'daily:';
const FORMAT = 1;

const DailySchema = v.object({
  format: v.literal(FORMAT),
  /** The day of the deal, whenever it was finished. */
  day: v.string(),
  at: v.number(),
  score: v.number(),
  place: v.number(),
  hinted: v.boolean(),
  /** The cards had been seen in another match or a replay. */
  seen: v.optional(v.boolean()),
  /** One for each exam or round. */
  emoji: v.string(),
  /** What `master` scored in the player's seat, once that has been played out. */
  par: v.optional(v.number()),
  /** By how much the score is better than par. */
  margin: v.optional(v.number()),
});

export type DailyResult = v.InferOutput<typeof DailySchema>;

const dailyFormat: StoredFormat<DailyResult> = { format: FORMAT, parse: (value) => v.parse(DailySchema, value) };

export const dailyResult = (storage: GameStorage, game: GameId, day: string) =>
  readStored(storage, `${FOLDER}${game}:${day}`, dailyFormat);

export function dailyResults(storage: GameStorage, game: GameId): DailyResult[] {
  return storage.keys(`${FOLDER}${game}:`).flatMap((key) => readStored(storage, key, dailyFormat) ?? []);
}

/** The first try at a day is the one that counts, since a second knows the cards. */
const firstTry = (own: DailyResult, added: DailyResult) =>
  own.at === added.at ? fieldsOfBoth(own, added) : own.at < added.at ? own : added;

export function addDailyResult(storage: GameStorage, game: GameId, result: Omit<DailyResult, 'format'>): void {
  const [own, added] = [dailyResult(storage, game, result.day), { format: FORMAT, ...result } as const];
  storage.write(`${FOLDER}${game}:${result.day}`, JSON.stringify(own ? firstTry(own, added) : added));
}

/** A day that was played with help earns no medal, flag or trophy. */
export const wasHelped = ({ hinted, seen = false }: DailyResult) => hinted || seen;

export const dailyMerge = mergeRule(FOLDER, dailyFormat, firstTry);
