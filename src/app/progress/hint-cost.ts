import { PAGES } from '../../games/pages.ts';
import { dailyResult } from '../../storage/daily-results.ts';
import { journeyProgress } from '../../storage/journey.ts';
import type { Save } from '../../storage/saves.ts';

export type HintCost = 'feats' | 'medal';

/** What a first hint would give up in this match. Trophies are left out, since any other match counts towards them. */
export function hintCost({ record: { game }, hinted, day, journeyTable, origin }: Save): HintCost | null {
  if (hinted) return null;
  if (day !== undefined) return dailyResult(game, day) ? null : 'medal';
  const number = journeyTable ?? (origin === 'lesson' ? 1 : 0);
  const earned = journeyProgress(game).stars.flatMap(({ table, name }) => (table === number ? [name] : []));
  return PAGES[game].journey[number - 1]?.feats.some((feat) => !earned.includes(feat)) ? 'feats' : null;
}
