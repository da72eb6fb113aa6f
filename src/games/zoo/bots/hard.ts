import { sampler } from './players/sampler.ts';
import { SOUND } from './players/styles.ts';
import { botOf } from './table/from-view.ts';

export const hard = botOf(sampler(SOUND));
