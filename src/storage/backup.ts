import * as v from 'valibot';
import { quote } from '../core/checks.ts';
import { WholeNumber } from '../core/parse-record.ts';
import { Refusal } from '../core/refusal.ts';
import { KEY_PREFIX, SAVE_FOLDER } from './backend.ts';
import { dailyMerge } from './daily-results.ts';
import { journeyMerge } from './journey.ts';
import { replayDate } from './make-room.ts';
import { savesMerge } from './merge-saves.ts';
import { puzzlesMerge } from './puzzles.ts';
import { SEAT_KEY_FOLDER } from './seat-keys.ts';
import { settingsMerge } from './settings.ts';
import { isSecondTry, resultMerge } from './statistics.ts';
import type { GameStorage } from './storage.ts';
import { copyAside, type MergeRule } from './stored.ts';
import { trophiesMerge } from './trophies.ts';

export const BACKUP_KIND = 'abra-zoo-export';
const FORMAT = 1;

/** Text by key, as it is stored. */
export type Entries = readonly (readonly [key: string, text: string])[];

export interface ImportReport {
  /** How many entries were new, and are stored now, and how many of those are matches. */
  readonly added: number;
  readonly addedMatches: number;
  /** How many deals had been finished on both sides. The first try counts. */
  readonly playedTwice: number;
  /** How many of the replays that were here made way. */
  readonly dropped: number;
  /** The keys that there was no room for. */
  readonly notKept: { readonly replays: string[]; readonly matches: string[]; readonly progress: string[] };
}

export const allEntries = (storage: GameStorage): Entries =>
  storage.keys('').map((key) => [key, storage.read(key) ?? '']);

/** Each entry keeps its own format. */
export function exportAll(storage: GameStorage): string {
  const entries = Object.fromEntries(allEntries(storage).filter(([key]) => !key.startsWith(SEAT_KEY_FOLDER)));
  return JSON.stringify({ kind: BACKUP_KIND, format: FORMAT, entries });
}

export function isBackup(value: unknown): value is { readonly format?: unknown } {
  return v.is(v.object({ kind: v.literal(BACKUP_KIND) }), value);
}

/** Under a key without a rule, what is here stays as it is. */
const ownFirst: MergeRule = {
  prefix: '',
  format: FORMAT,
  merge: (storage, key, text) => (storage.read(key) === null ? { key, text } : null),
};

/** What matters most comes first, in case room runs out: progress, matches under way, then replays from the latest. */
function inOrderOfWorth(entries: Entries) {
  const ranked = entries.map(([key, text]) => {
    const date = replayDate(KEY_PREFIX + key, text);
    const kind = date !== null ? 'replays' : key.startsWith(SAVE_FOLDER) ? 'matches' : 'progress';
    return { key, text, kind, worth: date ?? Number.MAX_SAFE_INTEGER - Number(kind === 'matches') } as const;
  });
  return ranked.sort((first, second) => second.worth - first.worth);
}

/** Joins another history with this one. Nothing is taken away but old replays, and those only to make room. */
export function importEntries(storage: GameStorage, entries: Entries): ImportReport {
  const rules = [
    savesMerge(storage),
    settingsMerge,
    journeyMerge,
    resultMerge,
    dailyMerge,
    trophiesMerge,
    puzzlesMerge,
  ];
  const notKept: ImportReport['notKept'] = { replays: [], matches: [], progress: [] };
  const playedTwice = entries.filter(([key, text]) => isSecondTry(storage, key, text)).length;
  const added: string[] = [];
  const dropped = storage.writeMany((write) => {
    for (const { key, text, kind } of inOrderOfWorth(entries)) {
      const rule = rules.find(({ prefix }) => key.startsWith(prefix)) ?? ownFirst;
      const merged = rule.merge(storage, key, text);
      if (merged === null) continue;
      if (merged !== 'unreadable') (write(merged.key, merged.text) ? added : notKept[kind]).push(key);
      else if (copyAside(storage, key, text, rule.format) === 'kept') added.push(`aside:${key}`);
    }
  });
  storage.settings.load();
  const addedMatches = added.filter((key) => key.startsWith(SAVE_FOLDER)).length;
  return { added: added.length, addedMatches, playedTwice, dropped, notKept };
}

export function importAll(storage: GameStorage, backup: { readonly format?: unknown }): ImportReport {
  if (v.safeParse(WholeNumber, backup.format).output !== FORMAT)
    throw new Refusal('exportFormat', { found: quote(backup.format) });
  if (!v.is(v.object({ entries: v.record(v.string(), v.string()) }), backup)) throw new Refusal('exportDamaged');
  return importEntries(storage, Object.entries(backup.entries));
}
