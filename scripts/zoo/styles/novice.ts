import { botOf } from '../../../src/games/zoo/bots/table/from-view.ts';
import { novice } from '../rivals/novice.ts';

/** Claims only what it believes, and expects one of the named animal on each rival's card. */
export default botOf(novice(1));
