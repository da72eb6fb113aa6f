import { counter } from './players/counter.ts';
import { heedful } from './players/heedful.ts';
import { botOf } from './table/from-view.ts';

/** Overlooks function cards, and gives its hand away: it names the animal that it has just played. */
export const easyPolicy = heedful(counter({ faith: 1, hope: 0.4, patience: 1, nerve: 0.4, fidget: 0.15 }));

export const easy = botOf(easyPolicy);
