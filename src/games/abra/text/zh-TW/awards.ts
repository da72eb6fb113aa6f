import { percent, type Translation } from '../../../../text/catalogue.ts';
import type * as en from '../en/awards.ts';

export const abraAwardText: Translation<typeof en.abraAwardText> = {
  escape: (risk) => ({ title: '最驚險過關', detail: `冒著 ${percent(risk)} 的風險抽牌，平安無事` }),
  exam: (points, exam) => ({ title: '單場最高分', detail: `第 ${exam} 場拿下 ${points} 分` }),
  luck: (risk) => ({ title: '運氣最差', detail: `風險只有 ${percent(risk)}，卻不及格` }),
};
