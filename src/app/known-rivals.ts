import type { KnownRivals } from '../core/coach.ts';
import type { Seating } from '../core/record.ts';
import type { GameStorage } from '../storage/storage.ts';
import { habitNamedAt, rivalWithHabit } from './journey.ts';

/** Each bot's level, and its habit if that had been named by this time. A match names habits only for later ones. */
export function knownRivals(storage: GameStorage, record: Seating, time = Infinity): KnownRivals {
  return record.seats.map(({ player }, seat) => {
    if (player === 'human') return null;
    const rival = rivalWithHabit(record, seat);
    return rival && habitNamedAt(storage, record.game, rival) < time
      ? { level: player, habit: rival }
      : { level: player };
  });
}
