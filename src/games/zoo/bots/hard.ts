import { sampler } from './players/sampler.ts';
import { SOUND } from './players/styles.ts';
import { botOf } from './table/from-view.ts';

/** Weighs the pile soundly, but trusts every rival alike. It hoards its hand, and would rather draw. */
export const hard = botOf(sampler({ ...SOUND, urgency: 0.004 }));
