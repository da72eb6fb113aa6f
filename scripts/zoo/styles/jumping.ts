import { botOf } from '../../../src/games/zoo/bots/table/from-view.ts';
import { samplerWith } from '../rivals/plain.ts';
import { jumping } from '../rivals/quirks.ts';

/** Claims as high as it dares, and sometimes one or two more. */
export default botOf(jumping(samplerWith({ pressure: 0.3 }), 0.3, 2));
