import { type OptionsSchema, switchOption } from '../../../core/options.ts';
import type { Time } from './cards.ts';

export type AbraOptions = {
  /** The score that ends the game. */
  readonly goal: number;
  /** With `day` or `night`, every exam has that time's diplomas. */
  readonly sky: 'turning' | Time;
  /** The top card of each pile lies face up. */
  readonly openTops: boolean;
  /** Each cat scores three points. */
  readonly luckyCats: boolean;
  /** Everyone begins each exam with a potion. */
  readonly startPotion: boolean;
};

export const ABRA_OPTIONS: OptionsSchema<AbraOptions> = {
  goal: { standard: 22, min: 10, max: 40 },
  sky: { standard: 'turning', values: ['turning', 'day', 'night'] },
  openTops: switchOption(false),
  luckyCats: switchOption(false),
  startPotion: switchOption(false),
};

/** Exams count from 1. */
export function timeOf({ sky }: AbraOptions, exam: number): Time {
  if (sky !== 'turning') return sky;
  return exam % 2 === 1 ? 'day' : 'night';
}

export const pointsForCat = ({ luckyCats }: AbraOptions) => (luckyCats ? 3 : 1);

export const startingPotions = ({ startPotion }: AbraOptions) => (startPotion ? 1 : 0);
