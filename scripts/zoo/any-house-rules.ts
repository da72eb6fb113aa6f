import type { Random } from '../../src/core/rules.ts';
import { changesCards } from '../../src/games/zoo/bots/table/box.ts';
import { ZOO_OPTIONS, type ZooOptions } from '../../src/games/zoo/engine/options.ts';

/** Rules that change the cards in one way or more. Half of them keep the standard limit. */
export function anyHouseRules(random: Random): ZooOptions {
  const options = {
    limit: random() < 0.5 ? ZOO_OPTIONS.limit.standard : 10 + Math.floor(41 * random()),
    specials: random() >= 0.25,
    openFirst: random() < 0.25,
    wildMice: random() < 0.3,
    openDraws: random() < 0.3,
  };
  return changesCards(options) ? options : anyHouseRules(random);
}
