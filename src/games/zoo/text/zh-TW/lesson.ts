import type { Translation } from '../../../../text/catalogue.ts';
import type * as en from '../en/lesson.ts';

export const zooLessonText: Translation<typeof en.zooLessonText> = {
  open: '喊的是牌堆裡至少有幾隻。蓋下你的 2 隻獅子，從 1 隻獅子喊起。',
  raise: '萬用卡可以當任何動物，打出它並加喊到 4 隻獅子。',
  deck: '你也可以不出手牌，改出牌庫最上面的牌，試試看。',
  claim: '數量多就比任何動物都大，所以喊 3 隻兔子。',
  call: '你的兔子加上另外兩張牌，不可能湊出 8 隻大象，喊抓吧。',
  bluff: '數量相同時比動物大小，所以不出牌，直接唬 1 隻大象。',
  last: '繼續玩到有人收下 30 張扣分牌或牌庫不夠，收得最少的人獲勝。',
};
