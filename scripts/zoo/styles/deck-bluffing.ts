import { botOf } from '../../../src/games/zoo/bots/table/from-view.ts';
import { deckBluffer } from '../rivals/deck-bluffer.ts';

/** Always plays the deck's top card, names an animal that its own cards do not back, and jumps. */
export default botOf(deckBluffer);
