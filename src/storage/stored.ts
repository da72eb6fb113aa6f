import type { GameStorage } from './storage.ts';

/** One kind of thing in storage: JSON with a `format` field. */
export interface StoredFormat<Value> {
  readonly format: number;
  /** Throws if the value is not whole. */
  parse(value: unknown): Value;
}

const ASIDE = 'aside:';

function isNewer(text: string, format: number): boolean {
  try {
    return JSON.parse(text).format > format;
  } catch {
    return false;
  }
}

/** Keeps a copy that nothing will write over, and says so the first time. */
export function copyAside(
  storage: GameStorage,
  key: string,
  text: string,
  format: number,
): 'known' | 'kept' | 'unsaved' {
  const copies = storage.keys(`${ASIDE}${key}:`);
  if (copies.some((copy) => storage.read(copy) === text)) return 'known';
  const cause = isNewer(text, format) ? 'newer' : 'damaged';
  storage.announceSetAside(cause, key);
  return storage.write(`${ASIDE}${key}:${Date.now()}-${copies.length}`, text) ? 'kept' : 'unsaved';
}

/** Keeps a copy of what is stored, or failing that the original. */
export function setAside(storage: GameStorage, key: string, format: number): void {
  const text = storage.read(key);
  if (text !== null && copyAside(storage, key, text, format) === 'unsaved') storage.protect(key);
}

/** Null if the text is damaged, or of another format. */
export function parseStored<Value>(text: string, format: StoredFormat<Value>): Value | null {
  try {
    return format.parse(JSON.parse(text));
  } catch {
    return null;
  }
}

/** Null if nothing is stored there, or if what is stored cannot be read, in which case it is set aside. */
export function readStored<Value>(storage: GameStorage, key: string, format: StoredFormat<Value>): Value | null {
  const text = storage.read(key);
  if (text === null) return null;
  const value = parseStored(text, format);
  if (value === null) setAside(storage, key, format.format);
  return value;
}

/** What an import would store for one of its entries: null if all of it is here, `unreadable` if it cannot be read. */
export type Merged = { readonly key: string; readonly text: string } | 'unreadable' | null;

/** How an import joins an entry with the one that is here, for every key that starts with `prefix`. */
export interface MergeRule {
  readonly prefix: string;
  readonly format: number;
  merge(storage: GameStorage, key: string, incoming: string): Merged;
}

/** JSON in which the order of fields makes no difference. */
const canonical = (value: unknown) =>
  JSON.stringify(value, (_, part) =>
    part?.constructor === Object ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1))) : part,
  );

/** The fields of both. Where they differ, the same one wins whichever is imported into the other. */
export const fieldsOfBoth = <Value extends object>(one: Value, other: Value): Value =>
  canonical(one) < canonical(other) ? { ...other, ...one } : { ...one, ...other };

/** `join` gives what is to be stored, its `format` field included. `keyFor` may move an entry to another key. */
export function mergeRule<Value>(
  prefix: string,
  format: StoredFormat<Value>,
  join: (own: Value, incoming: Value) => Value,
  keyFor = (_: GameStorage, key: string, _incoming: Value) => key,
): MergeRule {
  function merge(storage: GameStorage, incomingKey: string, text: string): Merged {
    const incoming = parseStored(text, format);
    if (incoming === null) return 'unreadable';
    const key = keyFor(storage, incomingKey, incoming);
    const own = readStored(storage, key, format);
    const joined = own === null ? incoming : format.parse(join(own, incoming));
    return canonical(joined) === canonical(own) ? null : { key, text: JSON.stringify(joined) };
  }
  return { prefix, format: format.format, merge };
}
