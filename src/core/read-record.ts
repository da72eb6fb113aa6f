import { isCharacter } from './characters.ts';
import { isSeed, quote } from './checks.ts';
import { isOneOf } from './lists.ts';
import {
  characters,
  MAX_NAME_LENGTH,
  MAX_NAME_UNITS,
  PLAYER_KINDS,
  type PlayerKind,
  type SeatEntry,
} from './players.ts';
import { MAX_MOVES, MAX_RECORD_BYTES, type MatchRecord, RECORD_FORMAT } from './record.ts';
import { Refusal } from './refusal.ts';
import { GAME_IDS, type GameId } from './rules.ts';

/** NFKC turns the full-width letters and digits of a Chinese keyboard into plain ones. */
const tidy = (text: string) => text.normalize('NFKC').trim().toLowerCase().replace(/\s+/g, ' ');
const tidied = (value: unknown) => (typeof value === 'string' ? tidy(value) : value);

/** Reads UTF-8 or UTF-16, with or without a byte order mark. */
export function decodeText(bytes: Uint8Array): string {
  const [first, second] = bytes;
  // JSON starts with an ASCII character, so without a mark its zero byte gives the order away.
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0))
    return new TextDecoder('utf-16le').decode(bytes);
  if ((first === 0xfe && second === 0xff) || first === 0) return new TextDecoder('utf-16be').decode(bytes);
  return new TextDecoder().decode(bytes);
}

function fieldsOf(value: unknown): ReadonlyMap<string, unknown> | null {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return null;
  return new Map(Object.entries(value).map(([key, field]) => [tidy(key), field]));
}

function wholeNumber(value: unknown): unknown {
  return typeof value === 'string' && /^\d+$/.test(tidy(value)) ? Number(tidy(value)) : value;
}

export function parseGame(value: unknown): GameId {
  const game = tidied(value);
  if (!isOneOf(GAME_IDS, game)) throw new Refusal('game', quote(value));
  return game;
}

export function parseSeed(value: unknown): number {
  const seed = wholeNumber(value);
  if (!isSeed(seed)) throw new Refusal('seed', quote(value));
  return seed;
}

export function parsePlayer(value: unknown, seat: number): PlayerKind {
  const player = tidied(value);
  if (!isOneOf(PLAYER_KINDS, player)) throw new Refusal('player', seat, quote(value));
  return player;
}

function parseSeat(value: unknown, seat: number): SeatEntry {
  const fields = fieldsOf(value);
  const player = parsePlayer(fields?.get('player'), seat);
  const typed = fields?.get('name');
  if (typeof typed !== 'string') throw new Refusal('name', seat);
  // A name is kept as typed, unless only its stray spaces make it too long. The first test spares the segmenter.
  const fits = (text: string) => text.length <= MAX_NAME_UNITS && characters(text).length <= MAX_NAME_LENGTH;
  const name = [typed, typed.trim()].find(fits);
  if (name === undefined) throw new Refusal('name', seat);
  // A face from a later release is left out, like any other unknown field.
  const face = tidied(fields?.get('face'));
  return { name, player, ...(isCharacter(face) && { face }) };
}

const SINGULARS: Readonly<Record<string, string>> = {
  mice: 'mouse',
  mouses: 'mouse',
  rabbits: 'rabbit',
  foxes: 'fox',
  lions: 'lion',
  elephants: 'elephant',
};
const PLURAL = new RegExp(`\\b(${Object.keys(SINGULARS).join('|')})(?=\\d?$)`);

/** Tidies a move or the name of a card: `" Claim 3  Lions"`, `"play lion 2"`. */
function tidyName(text: string): string {
  return tidy(text)
    .replace(/(?<=[a-z]) (?=\d$)/, '')
    .replace(PLURAL, (plural) => SINGULARS[plural] ?? plural);
}

function parseMove(value: unknown, index: number): string {
  if (typeof value !== 'string') throw new Refusal('move', index + 1, quote(value), 'a move is text');
  return tidyName(value);
}

/** Tidies the spelling of a deal. Its engine checks the cards. */
function tidyDeal(value: unknown, depth = 0): unknown {
  if (typeof value === 'string') return tidyName(value);
  if (depth > 2) return null;
  if (Array.isArray(value)) return value.map((item) => tidyDeal(item, depth + 1));
  const fields = fieldsOf(value);
  return fields ? Object.fromEntries([...fields].map(([key, field]) => [key, tidyDeal(field, depth + 1)])) : value;
}

/** Checks the shape of a record that is already JSON. Whether its moves are legal is for `Match` to say. */
export function parseRecord(value: unknown): MatchRecord {
  const fields = fieldsOf(value);
  if (!fields || !(fields.has('game') || fields.has('moves'))) throw new Refusal('notRecord');
  const required = (field: string) => {
    if (!fields.has(field)) throw new Refusal('missing', field);
    return fields.get(field);
  };
  const list = (field: string): unknown[] => {
    const items = required(field);
    if (!Array.isArray(items)) throw new Refusal('notList', field);
    return items;
  };

  const format = wholeNumber(required('format'));
  if (format !== RECORD_FORMAT) throw new Refusal('format', quote(format));
  const game = parseGame(required('game'));
  const seed = parseSeed(required('seed'));
  const seats = list('seats').map(parseSeat);
  if (list('moves').length > MAX_MOVES) throw new Refusal('tooLong');
  const moves = list('moves').map(parseMove);
  const deal = fields.get('deal') ?? null;
  return { format, game, seed, seats, ...(deal === null ? {} : { deal: tidyDeal(deal) }), moves };
}

/** Reads a record as people save or retype it. Throws a `Refusal` that names the cause. */
export function readRecord(bytes: Uint8Array): MatchRecord {
  if (bytes.length > MAX_RECORD_BYTES) throw new Refusal('tooBig');
  const text = decodeText(bytes).trim();
  if (text === '') throw new Refusal('empty');
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    throw new Refusal('notJson');
  }
  return parseRecord(value);
}
