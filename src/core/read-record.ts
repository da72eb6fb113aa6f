import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { parse as parseWithPlaces } from '@humanwhocodes/momoa';
import { quote } from './checks.ts';
import { parseRecord, type Vocabularies } from './parse-record.ts';
import { MAX_RECORD_BYTES, type MatchRecord } from './record.ts';
import { Refusal } from './refusal.ts';

/** What a chat puts round a block of code. */
const MARKDOWN_FENCE = /^\s*```\w*|```\s*$/g;

/** Where JSON goes wrong. `JSON.parse` says so in different words in each browser, and in Safari not at all. */
function offsetOfFault(text: string): number | undefined {
  try {
    // Without a bad character after it, a text that merely stops is faulted at its last token.
    parseWithPlaces(`${text}\0`);
    return undefined;
  } catch (error) {
    if (!(error instanceof Error && 'offset' in error)) return undefined;
    return Number(error.offset);
  }
}

function refusalOf(text: string): Refusal {
  if (text.includes('\0')) return new Refusal('notText');
  const offset = /^\s*[{[]/.test(text) ? offsetOfFault(text) : undefined;
  if (offset === undefined) return new Refusal('notJson');
  const [before, after] = [text.slice(0, offset), text.slice(offset)];
  const isTrailingComma = before.trimEnd().endsWith(',') && /^[\]}]/.test(after);
  const lines = (isTrailingComma ? before.trimEnd().slice(0, -1) : before).split('\n');
  const [line, column] = [lines.length, (lines.at(-1) ?? '').length + 1];
  if (isTrailingComma) return new Refusal('trailingComma', { line, column });
  // A text that is cut inside a number or a word such as `true` is faulted at the start of that word.
  if (/^[\w.\\-]*$/.test(after)) return new Refusal('cutShort', { line });
  return new Refusal('badJson', {
    line,
    column,
    found: quote(after.slice(0, 12).split(/[\r\n]/)[0] || 'a line break'),
  });
}

/** Reads JSON as editors save it and as chats show it. Throws a `Refusal` that says what is wrong, and where. */
export function readJson(bytes: Uint8Array): unknown {
  const text = legacyHookDecode(bytes).replace(MARKDOWN_FENCE, '').trimEnd();
  if (text === '') throw new Refusal('empty');
  try {
    return JSON.parse(text.trimStart());
  } catch {
    throw refusalOf(text);
  }
}

/** Reads a record as people save or retype it. Throws a `Refusal` that names the cause. */
export function readRecord(bytes: Uint8Array, games: Vocabularies): MatchRecord {
  if (bytes.length > MAX_RECORD_BYTES) throw new Refusal('tooBig');
  return parseRecord(readJson(bytes), games);
}
