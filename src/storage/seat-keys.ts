import { storage } from './storage.ts';
import { readStored, type StoredFormat } from './stored.ts';

/** These hold secrets, so an export leaves them out. */
export const SEAT_KEY_FOLDER = 'seat:';
const FORMAT = 1;
const OFFERED_MS = 12 * 60 * 60 * 1000;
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
}

const seatKeyFormat: StoredFormat<SeatKey> = {
  format: FORMAT,
  parse(value) {
    const key = value as SeatKey & { format: unknown };
    if (key.format !== FORMAT || typeof key.token !== 'string') throw new TypeError('This is no seat key.');
    return key;
  },
};

export const readSeatKey = (code: string) => readStored(SEAT_KEY_FOLDER + code, seatKeyFormat);

const allSeatKeys = () => storage.keys(SEAT_KEY_FOLDER).flatMap((key) => readStored(key, seatKeyFormat) ?? []);

export function forgetSeatKey(code: string): void {
  storage.remove(SEAT_KEY_FOLDER + code);
}

export function writeSeatKey(key: Omit<SeatKey, 'savedAt'>): void {
  for (const { code, savedAt } of allSeatKeys()) if (Date.now() - savedAt > KEPT_MS) forgetSeatKey(code);
  storage.write(SEAT_KEY_FOLDER + key.code, JSON.stringify({ ...key, format: FORMAT, savedAt: Date.now() }));
}

/** The code of the table that the menu offers to rejoin. */
export function tableToRejoin(): string | undefined {
  const [latest] = allSeatKeys().sort((first, second) => second.seatedAt - first.seatedAt);
  return latest && Date.now() - latest.seatedAt < OFFERED_MS ? latest.code : undefined;
}
