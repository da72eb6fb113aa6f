import { heedful } from './players/heedful.ts';
import { sampler } from './players/sampler.ts';
import { SOUND } from './players/styles.ts';
import { thrifty } from './players/thrifty.ts';
import { botOf } from './table/from-view.ts';

const headsUp = sampler({ ...SOUND, urgency: 0.004 });
// Against one rival, a draw that raises the stake measures better than a sure claim without a card.
const inCompany = thrifty(headsUp);

/** Weighs the pile soundly, but trusts every rival alike. It is honest from its hand, and bluffs from the deck. */
export const hardPolicy = heedful((table, random) => (table.players === 2 ? headsUp : inCompany)(table, random));

export const hard = botOf(hardPolicy);
