import type { Translation } from '../../../../text/catalogue.ts';
import type * as en from '../en/lesson.ts';

export const abraLessonText: Translation<typeof en.abraLessonText> = {
  first: '從黃色牌堆抽一張，收集兔子來換證書。',
  second: '兔子要剛好等於證書上的數字。紅色的 3 隻兔子能湊成 5，抽紅色吧。',
  cat: '黑貓和魔法書換來的羽毛，要及格才能得分。再抽一張紅色。',
  potion: '呱呱因為第三隻貓不及格了。對黃色用藥水，就能從兩張裡挑一張。',
  keep: '留下有兔子的那一張。',
  decline: '越大的證書分數越高，所以先不領 4 分證書。',
  risk: '藍色有一張是兩隻黑貓，抽到就不及格。冒個險，抽藍色吧。',
  take: '超過 8 隻兔子就不及格，所以領取證書 6，把分數收下。',
  last: '繼續玩到有人得到 22 分。',
};
