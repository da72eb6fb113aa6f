import * as v from 'valibot';
import type { GameStorage } from './storage.ts';
import { mergeRule, readStored, type StoredFormat } from './stored.ts';

const KEY = 'trophies';
const FORMAT = 1;

const TrophiesSchema = v.object({
  format: v.literal(FORMAT),
  /** When each was earned, by its name. */
  earned: v.record(v.string(), v.number()),
});

type Trophies = v.InferOutput<typeof TrophiesSchema>;

const trophiesFormat: StoredFormat<Trophies> = { format: FORMAT, parse: (value) => v.parse(TrophiesSchema, value) };

export const earnedTrophies = (storage: GameStorage): Trophies['earned'] =>
  readStored(storage, KEY, trophiesFormat)?.earned ?? {};

/** A trophy that was earned before keeps its date. */
export function addTrophies(storage: GameStorage, names: readonly string[], at: number): void {
  const earned = earnedTrophies(storage);
  const added = names.filter((name) => !(name in earned)).map((name) => [name, at]);
  if (added.length > 0)
    storage.write(KEY, JSON.stringify({ format: FORMAT, earned: { ...earned, ...Object.fromEntries(added) } }));
}

export const trophiesMerge = mergeRule(KEY, trophiesFormat, (own, { earned }) => {
  const earliest = Object.entries(earned).map(([name, at]) => [name, Math.min(at, own.earned[name] ?? at)]);
  return { ...own, earned: { ...own.earned, ...Object.fromEntries(earliest) } };
});
