import { sampler } from '../../../src/games/zoo/bots/players/sampler.ts';
import { SOUND } from '../../../src/games/zoo/bots/players/styles.ts';
import { botOf } from '../../../src/games/zoo/bots/table/from-view.ts';

/** The sound sampler as it is: unlike `hard`, it lets a pile grow as long as a raise is safe. */
export default botOf(sampler(SOUND));
