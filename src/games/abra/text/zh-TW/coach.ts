import { percent, spaced, type Translation } from '../../../../text/catalogue.ts';
import type * as en from '../en/coach.ts';

export const abraCoachText: Translation<typeof en.abraCoachText> = {
  draw: (pile) => `抽${pile}`,
  potion: (pile) => `對${pile}用藥水`,
  keep: (card) => `留下${spaced(card)}`,
  take: (diploma) => `領取證書 ${diploma}`,
  decline: (diploma) => `放棄證書 ${diploma}`,
  odds: (risk, diploma) =>
    `${risk > 0 ? `風險 ${percent(risk)}` : '沒有風險'}${diploma > 0 ? `，${percent(diploma)} 會對上新的證書` : ''}`,
  safest: (odds) => `${odds}，沒有更安全的了`,
  likeliest: (odds) => `${odds}，機會最高`,
  prospects: (odds, chance) => `${odds}，整局勝率約 ${percent(chance)}`,
  knownTop: (card, fate) => `你知道那是${spaced(card)}，${fate}`,
  kept: (fate, left) => `${fate}，牌頂會留下${spaced(left)}`,
  fates: { fail: '會不及格', diploma: '會對上證書', safe: '很安全' },
  keptFates: { fail: '會不及格', diploma: '會對上證書', safe: '很安全' },
  banks: (points, risk) => `可得 ${points} 分，再抽的風險至少 ${percent(risk)}`,
  pushes: (points, risk) => `現在只有 ${points} 分，再抽的風險最低 ${percent(risk)}`,
  winsGame: (total) => `直接以 ${total} 分獲勝`,
  notEnough: (total, rival) => `領了只有 ${total} 分，贏不了對手的 ${rival} 分`,
};
