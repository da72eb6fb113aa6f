import { dailyResult } from '../../storage/daily-results.ts';
import { journeyProgress } from '../../storage/journey.ts';
import type { Save } from '../../storage/saves.ts';
import type { GameStorage } from '../../storage/storage.ts';
import { tableAt, tableOf } from '../journey.ts';

export type HintCost = 'feats' | 'medal';

/** What a first hint would give up in this match. Trophies are left out, since any other match counts towards them. */
export function hintCost(storage: GameStorage, save: Save): HintCost | null {
  const { game } = save.record;
  if (save.hinted) return null;
  if (save.day !== undefined) return dailyResult(storage, game, save.day) ? null : 'medal';
  const number = tableOf(save);
  if (number === undefined) return null;
  const isEarned = (feat: string) =>
    journeyProgress(storage, game).stars.some(({ table, name }) => table === number && name === feat);
  return tableAt(game, number).feats.every(isEarned) ? null : 'feats';
}
