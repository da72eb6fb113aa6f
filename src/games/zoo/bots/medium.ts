import { heedful } from './players/heedful.ts';
import { sampler } from './players/sampler.ts';
import { SOUND } from './players/styles.ts';
import { blustering, nervous } from './players/tells.ts';
import { thrifty } from './players/thrifty.ts';
import { botOf } from './table/from-view.ts';

const rough = sampler({ ...SOUND, guesses: 30, suspicion: -0.1, pressure: -0.01, curiosity: 0.06, whim: 0.7 });

/** Weighs the pile roughly. It skips a count only when it thinks it is bluffing, and a big pile rattles it. */
export const mediumPolicy = heedful(nervous(blustering(thrifty(rough), 0.8), 6, 0.05));

export const medium = botOf(mediumPolicy);
