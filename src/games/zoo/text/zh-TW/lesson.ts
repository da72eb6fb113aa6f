import type { Translation } from '../../../../text/catalogue.ts';
import type * as en from '../en/lesson.ts';

export const zooLessonText: Translation<typeof en.zooLessonText> = {
  open: '吹牛說整個牌堆裡有幾隻，但別被抓到：出你的 2 隻獅子，從 1 隻獅子喊起。',
  raise: '每次都要喊得更大，萬用卡可當任何動物：打出它，喊 4 隻獅子。',
  deck: '喊抓輸了要收下整個牌堆，收最少的人獲勝；這次試試出牌庫頂的牌。',
  claim: '只有你看到這張兔子，數量多就比較大：喊 3 隻兔子。',
  call: '三張牌裡有 8 隻大象？其中一張還是你的兔子，喊抓！',
  bluff: '來唬人吧，不出牌也行：數量相同時就比動物大小，喊 1 隻大象。',
  last: '沒被抓到！長按或指向「種類統一」這類牌可看說明；有人扣到 30 分就結束。',
};
