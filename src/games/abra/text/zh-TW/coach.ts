import { percent, spaced, type Translation } from '../../../../text/catalogue.ts';
import type * as en from '../en/coach.ts';

const riskOf = (risk: number) => (risk > 0 ? `不及格的風險 ${percent(risk)}` : '沒有不及格的風險');
const safestDraw = (risk: number) => (risk > 0 ? `再抽的風險最低 ${percent(risk)}` : '還有安全的牌可以抽');

export const abraCoachText: Translation<typeof en.abraCoachText> = {
  draw: (pile) => `抽${pile}`,
  potion: (pile) => `對${pile}用藥水`,
  keep: (card) => `留下${spaced(card)}`,
  take: (diploma) => `領取證書 ${diploma}`,
  decline: (diploma) => `放棄證書 ${diploma}`,
  odds: (risk, diploma) => `${riskOf(risk)}${diploma > 0 ? `，${percent(diploma)} 會對上新的證書` : ''}`,
  safest: (risk) => `沒有更安全的牌堆了，${riskOf(risk)}`,
  likeliest: (diploma, risk) => `最有機會對上新的證書（${percent(diploma)}），${riskOf(risk)}`,
  richest: (prize, risk) => `這堆最容易拿到${prize}，${riskOf(risk)}`,
  prizes: { wool: '毛線球', feather: '羽毛', potions: '藥水', rabbits: '兔子' },
  chasing: (total, reason) => `這一場得追上對手的 ${total} 分；${reason}`,
  choiceOfTwo: (odds) => `可以兩張挑一張，${odds}`,
  knownTop: (card, fate) => `你知道那是${spaced(card)}，${fate}`,
  kept: (fate, left) => `${fate}，牌頂會留下${spaced(left)}`,
  fates: { fail: '會不及格', diploma: '會對上證書', safe: '很安全' },
  keptFates: { fail: '會不及格', diploma: '會對上證書', safe: '很安全' },
  banks: (points, risk) => `穩拿 ${points} 分，${safestDraw(risk)}`,
  pushes: (points, risk) => `這時候 ${points} 分太少，${safestDraw(risk)}`,
  settles: (points, risk) => `只拿到 ${points} 分，${safestDraw(risk)}`,
  passesUp: (points, risk) => `放掉了穩拿的 ${points} 分，${safestDraw(risk)}`,
  winsGame: (total) => `直接以 ${total} 分獲勝`,
  sharesWin: (total) => `以 ${total} 分並列獲勝`,
  position: (rabbits, cats, diplomas) => `目前有 ${rabbits} 隻兔子、${cats} 隻黑貓。剩下的證書：${diplomas}。`,
  notEnough: (total, rival) => `領了只有 ${total} 分，贏不了對手的 ${rival} 分`,
};
