import { botOf } from '../../../src/games/zoo/bots/table/from-view.ts';
import { samplerWith } from '../rivals/plain.ts';
import { planting } from '../rivals/quirks.ts';

/** Plays its function cards and bans at most chances. */
export default botOf(planting(samplerWith(), 0.7));
