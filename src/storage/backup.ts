import * as v from 'valibot';
import { quote } from '../core/checks.ts';
import { hashSeed } from '../core/random.ts';
import { Refusal } from '../core/refusal.ts';
import { dailyMerge } from './daily-results.ts';
import { journeyMerge } from './journey.ts';
import { puzzlesMerge } from './puzzles.ts';
import { continues, readSave, SAVE_FOLDER, type Save, saveFormat, writeSave } from './saves.ts';
import { SEAT_KEY_FOLDER } from './seat-keys.ts';
import { loadSettings, settingsMerge } from './settings.ts';
import { resultMerge } from './statistics.ts';
import { storage } from './storage.ts';
import { copyAside, type MergeRule, parseStored } from './stored.ts';
import { trophiesMerge } from './trophies.ts';

export const BACKUP_KIND = 'abra-zoo-export';
const FORMAT = 1;

/** Under any other key but a save's, what is here stays as it is. */
const MERGE_RULES: readonly MergeRule[] = [
  settingsMerge,
  journeyMerge,
  resultMerge,
  dailyMerge,
  trophiesMerge,
  puzzlesMerge,
];

const BackupSchema = v.object({ entries: v.record(v.string(), v.string()) });

/** All that is stored, key by key and as it is stored, so that each entry keeps its own format. */
export function exportAll(): string {
  const keys = storage.keys('').filter((key) => !key.startsWith(SEAT_KEY_FOLDER));
  const entries = Object.fromEntries(keys.map((key) => [key, storage.read(key)]));
  return JSON.stringify({ kind: BACKUP_KIND, format: FORMAT, entries });
}

export function isBackup(value: unknown): value is { readonly format?: unknown } {
  return v.is(v.object({ kind: v.literal(BACKUP_KIND) }), value);
}

/** Keeps the longer of two saves of a match, or both where they went different ways. */
function mergeSave(incoming: Save): boolean {
  const own = readSave(incoming.id);
  if (own && continues(own.record, incoming.record)) return false;
  if (!own || continues(incoming.record, own.record)) return writeSave(incoming) === incoming;
  const characters = Array.from(incoming.record.moves.join(), (character) => character.charCodeAt(0));
  const fork = characters.reduce((hash, code) => hashSeed(hash, code), incoming.record.seed);
  return mergeSave({ ...incoming, id: `fork-${fork.toString(36)}` });
}

function mergeEntry(key: string, text: string): boolean {
  const save = key.startsWith(SAVE_FOLDER) ? parseStored(text, saveFormat) : null;
  if (save) return mergeSave(save);
  const rule = MERGE_RULES.find(({ prefix }) => key.startsWith(prefix));
  if (rule) return rule.merge(key, text);
  const own = storage.read(key);
  if (own !== null)
    return key.startsWith(SAVE_FOLDER) && own !== text && copyAside(key, text, saveFormat.format) !== 'known';
  storage.write(key, text);
  return true;
}

/** Adds what is missing here, and takes nothing away. Returns how many entries were new. */
export function importAll(backup: { readonly format?: unknown }): number {
  if (backup.format !== FORMAT) throw new Refusal('exportFormat', quote(backup.format));
  if (!v.is(BackupSchema, backup)) throw new Refusal('exportDamaged');
  const added = Object.entries(backup.entries).filter(([key, text]) => mergeEntry(key, text));
  loadSettings();
  storage.warnIfUnsaved();
  return added.length;
}
