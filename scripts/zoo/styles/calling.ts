import { botOf } from '../../../src/games/zoo/bots/table/from-view.ts';
import { samplerWith } from '../rivals/plain.ts';
import { calling } from '../rivals/quirks.ts';

/** Calls every claim. */
export default botOf(calling(samplerWith(), 1));
