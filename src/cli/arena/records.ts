import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type MatchRecord, writeRecord } from '../../core/record.ts';
import type { Contest } from './options.ts';

/** The number is padded, so that the files sort in the order of the games. */
export function recordFile(folder: string, { game, seed, games }: Contest, index: number): string {
  return join(folder, `${game}-seed-${seed}-game-${String(index + 1).padStart(String(games).length, '0')}.json`);
}

/** Writes a game's record into the contest's folder, or else a temporary one. Returns the file. */
export function saveRecord(contest: Contest, index: number, record: MatchRecord): string {
  const folder = contest.saveIn ?? mkdtempSync(join(tmpdir(), 'abra-zoo-arena-'));
  const file = recordFile(folder, contest, index);
  writeFileSync(file, `${writeRecord(record)}\n`);
  return file;
}

export function makeRecordFolder(folder: string): void {
  try {
    mkdirSync(folder, { recursive: true });
  } catch (error) {
    const code = error instanceof Error && 'code' in error ? error.code : error;
    throw new Error(`Cannot save records in ${folder}: ${code === 'EEXIST' ? 'it is a file, not a folder' : code}.`);
  }
}

/** The command that shows a record, as this program was started. */
export function watchCommand(file: string): string {
  const program = process.env.npm_lifecycle_event === 'cli' ? 'npm run -s cli --' : 'npx abra-zoo';
  return `${program} watch ${/^[\w./:\\-]+$/.test(file) ? file : `"${file}"`}`;
}
