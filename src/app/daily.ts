import type { PlayerKind } from '../core/players.ts';
import { hashSeed, STREAMS } from '../core/random.ts';
import { type MatchRecord, newRecord } from '../core/record.ts';
import { GAME_IDS, type GameId } from '../core/rules.ts';
import type { Watchable } from '../core/store.ts';
import { dailyResult } from '../storage/daily-results.ts';
import { allSaves, newSave, type Save, writeSave } from '../storage/saves.ts';
import type { GameStorage } from '../storage/storage.ts';
import { language } from '../text/language.ts';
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

export const DAILY_TABLE: readonly PlayerKind[] = ['human', 'medium', 'hard'];

export const dailySeed = (game: GameId, day: string) =>
  hashSeed(STREAMS.daily, GAME_IDS.indexOf(game), Number(day.replaceAll('-', '')));

/** Everyone gets the same deal and rivals, from the date alone. */
export function dailyRecord(storage: GameStorage, game: GameId, day: string): MatchRecord {
  return newRecord(game, seatsFor(storage, DAILY_TABLE), dailySeed(game, day));
}

/** Once the day's deal is finished, the try that counts. Until then, the match as far as it has been played. */
export function dailySave(storage: GameStorage, game: GameId, day: string): Save {
  const counted = dailyResult(storage, game, day);
  const tries = allSaves(storage, (label) => label.day === day).filter(({ record }) => record.game === game);
  const id = `daily-${game}-${day}`;
  const known = tries.find(({ savedAt }) => savedAt === counted?.at) ?? tries.find((save) => save.id === id);
  return known ?? { ...newSave(dailyRecord(storage, game, day), 'daily'), id, day };
}

/** A daily deal is marked if another match has been played on its cards, as a friend's challenge may be. */
export function withSeenMark(storage: GameStorage, save: Save): Save {
  if (save.day === undefined || save.over || save.seen) return save;
  const { game, seed } = save.record;
  const isPlayed = ({ record }: Save) =>
    record.game === game && record.seed === seed && record.deal === undefined && record.moves.length > 0;
  return allSaves(storage, ({ id }) => id !== save.id).some(isPlayed) ? { ...save, seen: true } : save;
}

const DAY_MS = 24 * 60 * 60 * 1000;

/** Marks a daily deal that is still to be played, if this replay shows its cards. A friend's day may be ahead of ours. */
export function noteSeenDeal(storage: GameStorage, { game, seed, deal }: MatchRecord): void {
  const days = [0, DAY_MS].map((ahead) => dayOf(new Date(Date.now() + ahead)));
  const day = deal === undefined && days.find((candidate) => dailySeed(game, candidate) === seed);
  const daily = day && dailySave(storage, game, day);
  if (daily && !daily.over) writeSave(storage, { ...daily, seen: true });
}
