import type { GameStorage } from './storage.ts';
import { readStored, type StoredFormat } from './stored.ts';

/** These hold secrets, so an export leaves them out. */
export const SEAT_KEY_FOLDER = 'seat:';
/** In place of a table's code, for the token with which this browser looks for strangers. */
const SEARCH = 'search';
const passKey = (code: string) => `${code}-pass`;
const FORMAT = 1;
const OFFERED_MS = 12 * 60 * 60 * 1000;
/** Longer than any pass works. */
const PASS_KEPT_MS = 60 * 60 * 1000;
/** Longer than any server keeps a table. */
const KEPT_MS = 60 * 24 * 60 * 60 * 1000;

/** What this browser needs to return to its seat at an online table. */
export interface SeatKey {
  readonly code: string;
  readonly token: string;
  /** When the token was last seen to hold a seat; 0 if it holds none. */
  readonly seatedAt: number;
  readonly savedAt: number;
  /** The number of the last match in which a hint was asked for. */
  readonly hintedMatch?: number;
  /** How this browser shows the table while it has a stage. */
  readonly role?: 'hand' | 'table';
}

const seatKeyFormat: StoredFormat<SeatKey> = {
  format: FORMAT,
  parse(value) {
    const key = value as SeatKey & { format: unknown };
    if (key.format !== FORMAT || typeof key.token !== 'string') throw new TypeError('This is no seat key.');
    return key;
  },
};

export const readSeatKey = (storage: GameStorage, code: string) =>
  readStored(storage, SEAT_KEY_FOLDER + code, seatKeyFormat);

const allSeatKeys = (storage: GameStorage) =>
  storage.keys(SEAT_KEY_FOLDER).flatMap((key) => readStored(storage, key, seatKeyFormat) ?? []);

export function forgetSeatKey(storage: GameStorage, code: string): void {
  storage.remove(SEAT_KEY_FOLDER + code);
}

export function writeSeatKey(storage: GameStorage, key: Omit<SeatKey, 'savedAt'>): void {
  for (const { code, savedAt } of allSeatKeys(storage))
    if (Date.now() - savedAt > KEPT_MS) forgetSeatKey(storage, code);
  storage.write(SEAT_KEY_FOLDER + key.code, JSON.stringify({ ...key, format: FORMAT, savedAt: Date.now() }));
}

/** The code of the table that the menu offers to rejoin. */
export function tableToRejoin(storage: GameStorage): string | undefined {
  const [latest] = allSeatKeys(storage).sort((first, second) => second.seatedAt - first.seatedAt);
  return latest && Date.now() - latest.seatedAt < OFFERED_MS ? latest.code : undefined;
}

/** One token for all of an evening's searches, so that one browser is one player however often it looks. */
export function searchToken(storage: GameStorage, newToken: () => string): string {
  const key = readSeatKey(storage, SEARCH);
  const token = key && Date.now() - key.savedAt < OFFERED_MS ? key.token : newToken();
  writeSeatKey(storage, { code: SEARCH, token, seatedAt: 0 });
  return token;
}

/** A pass waits here between its link and the press that uses it, so that it is in no address or history entry. */
export function keepPass(storage: GameStorage, code: string, pass: string): void {
  writeSeatKey(storage, { code: passKey(code), token: pass, seatedAt: 0 });
}

export function readPass(storage: GameStorage, code: string): string | undefined {
  const key = readSeatKey(storage, passKey(code));
  return key && Date.now() - key.savedAt < PASS_KEPT_MS ? key.token : undefined;
}

export const forgetPass = (storage: GameStorage, code: string) => forgetSeatKey(storage, passKey(code));
