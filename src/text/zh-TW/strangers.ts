import type { Translation } from '../catalogue.ts';
import type * as en from '../en/strangers.ts';

export const strangerNames: Translation<typeof en.strangerNames> = {
  Acorn: '橡果',
  Bamboo: '竹子',
  Breeze: '微風',
  Cocoa: '可可',
  Comet: '彗星',
  Coral: '珊瑚',
  Ginger: '生薑',
  Kite: '風箏',
  Lantern: '燈籠',
  Lemon: '檸檬',
  Mango: '芒果',
  Maple: '楓葉',
  Mint: '薄荷',
  Noodle: '麵條',
  Pudding: '布丁',
  Willow: '柳樹',
};
