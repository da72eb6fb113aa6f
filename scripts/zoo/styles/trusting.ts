import { botOf } from '../../../src/games/zoo/bots/table/from-view.ts';
import { samplerWith } from '../rivals/plain.ts';

/** Believes nearly every card, and is slow to call. */
export default botOf(samplerWith({ trust: 0.95, suspicion: -0.3 }));
