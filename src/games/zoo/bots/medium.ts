import { blustering } from './players/blustering.ts';
import { sampler } from './players/sampler.ts';
import { SOUND } from './players/styles.ts';
import { botOf } from './table/from-view.ts';

const hasty = sampler({ ...SOUND, guesses: 16, suspicion: -0.1, pressure: -0.01, curiosity: 0.08, whim: 0.25 });

/** Weighs the pile roughly, and overacts: it skips a count only when it is bluffing. */
export const medium = botOf(blustering(hasty, 0.6));
