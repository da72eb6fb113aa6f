import { sampler } from './players/sampler.ts';
import { SOUND } from './players/styles.ts';
import { botOf } from './table/from-view.ts';

export const medium = botOf(sampler({ ...SOUND, guesses: 12, trust: 0.3, whim: 0.5 }));
