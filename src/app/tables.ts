import type { PlayerKind, SeatEntry } from '../core/players.ts';
import { withKnownPeople } from '../storage/people.ts';
import type { GameStorage } from '../storage/storage.ts';
import { nameSeats } from '../ui/profiles.ts';

/** The table that one click starts. */
export const QUICK_TABLE: readonly PlayerKind[] = ['human', 'easy', 'medium'];

/** A table as a new device sets it. */
export const defaultSeats = (players: readonly PlayerKind[]) => nameSeats(players.map((player) => ({ player })));

/** The people's seats go to those who last played on this device. */
export function seatsFor(storage: GameStorage, players: readonly PlayerKind[]): SeatEntry[] {
  const unnamed = players.map((player) => ({ name: '', player }));
  return nameSeats(withKnownPeople(storage, unnamed));
}
