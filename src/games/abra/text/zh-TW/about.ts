import type { Translation } from '../../../../text/catalogue.ts';
import type * as en from '../en/about.ts';

export const abraAboutText: Translation<typeof en.abraAboutText> = {
  title: '魔法兔考試',
  pitch: '變出兔子、躲開黑貓，看你敢不敢再抽一張。',
  credit: '《Abra Chadabra》由 Guillaume Labrousse 設計。',
  habits: {
    easy: '簡單的電腦專挑大兔子，看不上最小的證書。',
    medium: '普通的電腦再一隻貓就出局時，什麼證書都拿。',
    hard: '困難的電腦每張牌都記得，卻從不看比分。',
    master: '大師級的電腦只在乎誰先到 22 分，不貪分數。',
  },
};
