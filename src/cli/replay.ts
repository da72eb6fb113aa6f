import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { parseArgs } from 'node:util';
import { type Match, openMatch } from '../core/match.ts';
import { readRecord } from '../core/read-record.ts';
import { MAX_RECORD_BYTES } from '../core/record.ts';
import { GAMES } from '../games/registry.ts';

const FILE_FAULTS: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
};

/** Stops one byte past the limit, so that a huge or endless file is refused at once. */
async function readUpToLimit(file: string): Promise<Uint8Array> {
  try {
    return await buffer(createReadStream(file, { end: MAX_RECORD_BYTES }));
  } catch (error) {
    const code = error instanceof Error && 'code' in error ? String(error.code) : String(error);
    throw new Error(`Cannot read ${file}: ${FILE_FAULTS[code] ?? code}.`);
  }
}

/** Reads and checks the one record that a command's arguments name. */
export async function openRecordIn(args: string[], command: string): Promise<Match> {
  const [file, ...others] = parseArgs({ args, allowPositionals: true }).positionals;
  if (file === undefined || others.length > 0) throw new Error(`Name one record: abra-zoo ${command} FILE`);
  const record = readRecord(await readUpToLimit(file), GAMES);
  return openMatch(GAMES[record.game].engine, record);
}

export async function runReplay(args: string[]): Promise<void> {
  const { toAct, scores, winners } = (await openRecordIn(args, 'replay')).view(null);
  console.log(JSON.stringify({ over: toAct === null, scores, winners }));
}
