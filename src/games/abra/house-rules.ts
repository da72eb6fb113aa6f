import { abraHouseText } from '../../../generated/text/abra-house-rules.ts';
import type { HouseRules, OptionWords, RuleSet } from '../house-rules.ts';
import type { AbraOptions } from './engine/options.ts';

export const houseRules: HouseRules = {
  words(options: AbraOptions): Record<keyof AbraOptions, OptionWords> {
    const { goal, sky, openTops, luckyCats, startPotion } = abraHouseText();
    return {
      goal: { label: goal.label, name: goal.name(options), sentence: goal.sentence(options) },
      sky: { ...sky, name: sky.name(options), sentence: sky.sentence(options) },
      openTops,
      luckyCats,
      startPotion,
    };
  },
  sets(): RuleSet[] {
    const names = abraHouseText().sets;
    return [
      { id: 'quick', name: names.quick, options: { goal: 12 } },
      { id: 'children', name: names.children, options: { goal: 15, sky: 'day', openTops: true } },
      { id: 'daring', name: names.daring, options: { goal: 30, sky: 'night', luckyCats: true } },
    ];
  },
};
