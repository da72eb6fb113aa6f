import { botOf } from '../../../src/games/zoo/bots/table/from-view.ts';
import { samplerWith } from '../rivals/plain.ts';

/** A sampler that plays from its hand while it can, and raises by as little as it can. */
export default botOf(samplerWith({ curiosity: -1, thrift: -0.05, pressure: -0.01, suspicion: -0.05 }));
