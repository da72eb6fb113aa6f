import { sampler } from './players/sampler.ts';
import { SOUND } from './players/styles.ts';
import { botOf } from './table/from-view.ts';

export const master = botOf(sampler({ ...SOUND, guesses: 1000 }));
