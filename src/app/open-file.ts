import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { openMatch } from '../core/match.ts';
import { readJson, readRecord } from '../core/read-record.ts';
import type { MatchRecord } from '../core/record.ts';
import { Refusal } from '../core/refusal.ts';
import { GAMES } from '../games/registry.ts';
import { BACKUP_KIND, type ImportReport, importAll, isBackup } from '../storage/backup.ts';
import { describeImport } from '../storage/import-notice.ts';
import type { GameStorage } from '../storage/storage.ts';

/** More than a browser lets a page store, so no export is larger. */
const MAX_FILE_BYTES = 16 * 1024 * 1024;

export type Opened = { readonly imported: ImportReport; describe(): string } | { readonly record: MatchRecord };

function jsonIn(bytes: Uint8Array): unknown {
  try {
    return readJson(bytes);
  } catch (error) {
    const isCut = error instanceof Refusal && error.code === 'cutShort';
    throw isCut && legacyHookDecode(bytes).includes(BACKUP_KIND) ? new Refusal('exportCutShort') : error;
  }
}

/** Imports an export, or reads a record. Throws a `Refusal` for anything else. */
export async function openFile(storage: GameStorage, file: Blob): Promise<Opened> {
  if (file.size > MAX_FILE_BYTES) throw new Refusal('tooBig');
  const buffer = await file.arrayBuffer().catch(() => Promise.reject(new Refusal('unreadable')));
  const bytes = new Uint8Array(buffer);
  const json = jsonIn(bytes);
  if (isBackup(json)) {
    const imported = importAll(storage, json);
    return { imported, describe: () => describeImport(imported) };
  }
  const record = readRecord(bytes, GAMES);
  openMatch(GAMES[record.game].engine, record);
  return { record };
}
