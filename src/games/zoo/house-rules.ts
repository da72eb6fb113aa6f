import { zooHouseText } from '../../../generated/text/zoo-house-rules.ts';
import type { HouseRules, OptionWords, RuleSet } from '../house-rules.ts';
import type { ZooOptions } from './engine/options.ts';

export const houseRules: HouseRules = {
  words(options: ZooOptions): Record<keyof ZooOptions, OptionWords> {
    const { limit, specials, openFirst, wildMice, openDraws } = zooHouseText();
    return {
      limit: { label: limit.label, name: limit.name(options), sentence: limit.sentence(options) },
      specials,
      openFirst,
      wildMice,
      openDraws,
    };
  },
  sets(): RuleSet[] {
    const names = zooHouseText().sets;
    return [
      { id: 'quick', name: names.quick, options: { limit: 12 } },
      { id: 'children', name: names.children, options: { limit: 15, specials: false, openFirst: true } },
      { id: 'daring', name: names.daring, options: { wildMice: true, openDraws: true } },
    ];
  },
};
