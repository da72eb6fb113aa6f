import { botOf } from '../../../src/games/zoo/bots/table/from-view.ts';
import { samplerWith } from '../rivals/plain.ts';
import { bluffing } from '../rivals/quirks.ts';

/** Two times in five, plays any card or names any animal. */
export default botOf(bluffing(samplerWith(), 0.4));
