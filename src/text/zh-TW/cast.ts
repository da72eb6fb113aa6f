import type { Translation } from '../catalogue.ts';
import type * as en from '../en/cast.ts';

export const botNames: Translation<typeof en.botNames> = {
  frog: '呱呱',
  hamster: '小米',
  chick: '啾啾',
  pig: '嘟嘟',
  cow: '哞哞',
  turtle: '慢慢',
  panda: '包包',
  monkey: '桃桃',
  penguin: '冰冰',
  dog: '旺旺',
  bear: '蜜蜜',
  koala: '睏睏',
  owl: '博士',
  wolf: '阿灰',
  raccoon: '怪盜',
  tiger: '琥珀',
  eagle: '疾風',
  shark: '大白',
  dragon: '焰焰',
  unicorn: '露娜',
  octopus: '墨墨',
  peacock: '彩虹',
  gorilla: '大力',
  't-rex': '阿暴',
};

export const standInText: Translation<typeof en.standInText> = {
  name: (person) => `${person}的代打`,
};
