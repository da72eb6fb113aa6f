import * as v from 'valibot';
import { type CharacterId, isCharacter } from '../core/characters.ts';
import { PLAYER_KINDS, type SeatEntry } from '../core/players.ts';
import type { GameId } from '../core/rules.ts';
import type { GameStorage } from './storage.ts';
import { readStored, type StoredFormat } from './stored.ts';

const FORMAT = 1;

const SeatSchema = v.object({
  name: v.string(),
  player: v.picklist(PLAYER_KINDS),
  face: v.fallback(v.optional(v.custom<CharacterId>(isCharacter)), undefined),
});

const TableSchema = v.object({
  format: v.literal(FORMAT),
  seats: v.pipe(v.array(SeatSchema), v.minLength(2)),
});

const stored: StoredFormat<SeatEntry[]> = { format: FORMAT, parse: (value) => v.parse(TableSchema, value).seats };

/** The seats as they were last set up for a game, with an empty name where none was typed. */
export function lastTable(storage: GameStorage, game: GameId): SeatEntry[] | null {
  return readStored(storage, `table:${game}`, stored);
}

export function rememberTable(storage: GameStorage, game: GameId, seats: readonly SeatEntry[]): void {
  storage.write(`table:${game}`, JSON.stringify({ format: FORMAT, seats }));
}
