import { stillPoster } from '../../art/poster.ts';
import { school } from '../../games/abra/art/school.ts';

const DUSK = 0.25;
/** How far down the screen the table's edge is. */
const HORIZON = 0.83;

export const cupBackdrop = stillPoster([], ({ width, height }) =>
  school({ width, height, horizon: height * HORIZON })(0, DUSK),
);
