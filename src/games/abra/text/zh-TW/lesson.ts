import type { Translation } from '../../../../text/catalogue.ts';
import type * as en from '../en/lesson.ts';

export const abraLessonText: Translation<typeof en.abraLessonText> = {
  first: '變出的兔子要剛好等於一張證書：先從黃色牌堆抽一張。',
  second: '牌堆下方會列出還剩哪些牌；兔子還不夠，試試紅色。',
  cat: '及格的話，黑貓值 1 分，魔法書換來的羽毛值 3 分；再抽一張紅色。',
  potion: '第三隻貓就不及格，呱呱剛剛中招了；想自己挑牌，就對黃色用藥水。',
  keep: '藥水讓你先看兩張牌：留下兔子。',
  decline: '現在可以領 4 分證書，但越大的分數越高：先不領取。',
  risk: '超過 8 隻兔子也會不及格，每疊下方都有你的風險：拚一張藍色。',
  take: '剛好 6 隻，領取證書把分數收下吧。',
  last: '有人達到 22 分就結束；長按或指向任何牌都有說明，換你自己玩了。',
};
