import type { Translation } from '../../../../text/catalogue.ts';
import type * as en from '../en/awards.ts';

export const zooAwardText: Translation<typeof en.zooAwardText> = {
  bluff: (claim, count) => ({
    title: '最大膽的唬人',
    detail: `喊「${claim}」沒被抓，實際 ${count} 隻`,
  }),
  call: (claim, cards) => ({ title: '最準的喊抓', detail: `抓到「${claim}」，牌堆 ${cards} 張` }),
  honest: (claims) => ({ title: '從不唬人', detail: `喊了 ${claims} 次，每次都是真的` }),
};
