import type { RatingScale } from '../../core/rating.ts';

/** The bots' gaps follow from their two-player games in docs/bots-abra.md, and `fit.ts --keep-bots` gives the rest. */
export const scale: RatingScale = {
  bots: { easy: 1000, medium: 1240, hard: 1430, master: 1500 },
  firstDoubt: 300,
  crowding: -0.4,
  fromNext: 0,
  fromPrevious: 0,
};
