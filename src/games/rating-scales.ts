import type { RatingScale } from '../core/rating.ts';
import type { GameId } from '../core/rules.ts';

const scales = import.meta.glob<RatingScale>('./*/rating-scale.ts', { eager: true, import: 'scale' });

export const scaleOf = (game: GameId) => scales[`./${game}/rating-scale.ts`] as RatingScale;
