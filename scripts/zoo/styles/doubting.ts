import { botOf } from '../../../src/games/zoo/bots/table/from-view.ts';
import { samplerWith } from '../rivals/plain.ts';

/** Believes few cards, and is quick to call. */
export default botOf(samplerWith({ trust: 0.25, suspicion: 0.05 }));
