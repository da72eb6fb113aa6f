import { hashSeed, STREAMS } from '../core/random.ts';
import { type MatchRecord, newRecord } from '../core/record.ts';
import { GAME_IDS, type GameId } from '../core/rules.ts';
import type { Watchable } from '../core/store.ts';
import { newSave, readSave, type Save } from '../storage/saves.ts';
import { language } from '../text/catalogue.ts';
import { seatsFor } from './tables.ts';

/** The player's own calendar day, as YYYY-MM-DD. */
export function dayOf(date: Date): string {
  return [date.getFullYear(), date.getMonth() + 1, date.getDate()]
    .map((part) => String(part).padStart(2, '0'))
    .join('-');
}

/** Noon, which every day has whatever its clocks do. */
export const dateOf = (day: string) => new Date(`${day}T12:00`);

export const dateText = (day: string) =>
  dateOf(day).toLocaleDateString(language.get(), { month: 'short', day: 'numeric' });

/** The clock is polled, since a timer set for midnight stands still while the device sleeps. */
const POLL_MS = 5000;

export const today: Watchable<string> = {
  get: () => dayOf(new Date()),
  watch(listener) {
    let known = today.get();
    const timer = setInterval(() => {
      if (known === today.get()) return;
      known = today.get();
      listener(known);
    }, POLL_MS);
    return () => clearInterval(timer);
  },
};

/** Everyone gets the same deal and rivals, from the date alone. */
export function dailyRecord(game: GameId, day: string): MatchRecord {
  const seed = hashSeed(STREAMS.daily, GAME_IDS.indexOf(game), Number(day.replaceAll('-', '')));
  return newRecord(game, seatsFor(['human', 'medium', 'hard']), seed);
}

/** The day's match as far as it has been played. */
export function dailySave(game: GameId, day: string): Save {
  const id = `daily-${game}-${day}`;
  return readSave(id) ?? { ...newSave(dailyRecord(game, day), 'daily'), id, day };
}
