import { heedful } from './players/heedful.ts';
import { sampler } from './players/sampler.ts';
import { SOUND } from './players/styles.ts';
import { blustering, nervous } from './players/tells.ts';
import { thrifty } from './players/thrifty.ts';
import { botOf } from './table/from-view.ts';

const ROUGH = { ...SOUND, guesses: 30, suspicion: -0.1, pressure: -0.01, curiosity: 0.06, whim: 0.7 };
const rough = (whim = ROUGH.whim) => blustering(thrifty(sampler({ ...ROUGH, whim })), 0.8);

const usual = nervous(rough(), 6, 0.05);
// With wild mice a big pile nearly always bears its claim out, and nerves would lose to `easy` at a table of three.
const calm = rough(0.35);

/** Weighs the pile roughly. It skips a count only when it thinks it is bluffing, and a big pile rattles it. */
export const mediumPolicy = heedful((table, random) => (table.options.wildMice ? calm : usual)(table, random));

export const medium = botOf(mediumPolicy);
