import type { RatingScale } from '../../core/rating.ts';

/** Fitted by `scripts/rating/fit.ts`, and rounded. A seat does best after a weak player, and before a strong one. */
export const scale: RatingScale = {
  bots: { easy: 1000, medium: 1220, hard: 1550, master: 1770 },
  firstDoubt: 400,
  crowding: 0.8,
  fromNext: 0.34,
  fromPrevious: -0.26,
};
