import { itemAt } from '../../core/lists.ts';
import { PAGES } from '../../games/pages.ts';
import { addDailyResult, dailyResult } from '../../storage/daily-results.ts';
import { allSaves, mySeats, type Save } from '../../storage/saves.ts';
import { amendResult, resultOf } from '../../storage/statistics.ts';
import type { GameStorage } from '../../storage/storage.ts';
import { accuracyOf } from '../review/reviews.ts';
import { parOf } from './par.ts';
import { awardTrophies } from './trophies.ts';

// What takes the worker a second or more to find out about a match: its accuracy, and a daily deal's par.

/** The statistics look back this far for matches that lack either. */
const RECENT = 30;

async function addPar(storage: GameStorage, { day, record: { game } }: Save): Promise<void> {
  const daily = day === undefined ? null : dailyResult(storage, game, day);
  if (!daily || daily.par !== undefined) return;
  const [par, { margin }] = await Promise.all([parOf(game, daily.day), PAGES[game].progress()]);
  addDailyResult(storage, game, { ...daily, par, margin: margin(daily.score, par) });
}

async function addAccuracy(storage: GameStorage, save: Save): Promise<void> {
  const result = resultOf(storage, save);
  if (!result?.figures || result.outcome === 'left' || result.accuracy !== undefined) return;
  amendResult(storage, save, { accuracy: await accuracyOf(storage, save, itemAt(mySeats(save), 0)) });
}

/** For a match that has been credited. It rejects if the bots or the coach cannot be fetched. */
export async function appraiseMatch(storage: GameStorage, save: Save): Promise<void> {
  await addPar(storage, save);
  await addAccuracy(storage, save);
  await awardTrophies(storage, save.savedAt);
}

export async function appraiseRecentMatches(storage: GameStorage, signal: AbortSignal): Promise<void> {
  const finished = allSaves(storage, ({ over }) => over);
  for (const save of finished) if (!signal.aborted) await addPar(storage, save);
  for (const save of finished.slice(0, RECENT)) if (!signal.aborted) await addAccuracy(storage, save);
  await awardTrophies(storage, Date.now());
}
