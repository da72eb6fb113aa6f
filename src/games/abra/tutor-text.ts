import { catalogue, counted, percent, spaced } from '../../text/catalogue.ts';

const drawingOn = (risk: number) =>
  risk > 0 ? `another card risks ${percent(risk)} or more` : 'a safe draw is on offer';

export const abraTutorText = catalogue({
  en: {
    draw: (pile: string) => `draw ${pile}`,
    potion: (pile: string) => `use the potion on ${pile}`,
    keep: (card: string) => `keep ${card}`,
    take: (diploma: number) => `take the ${diploma}`,
    decline: (diploma: number) => `decline the ${diploma}`,
    odds: (risk: number, diploma: number) =>
      `${risk > 0 ? `${percent(risk)} risk` : 'no risk'}${diploma > 0 ? `, and ${percent(diploma)} to reach a new diploma` : ''}`,
    safest: (odds: string) => `${odds}; no pile is safer`,
    likeliest: (odds: string) => `${odds}, the best chance of any pile`,
    prospects: (odds: string, chance: number) => `${odds}; about ${percent(chance)} to win the game`,
    knownTop: (card: string, fate: string) => `you know it is ${card}, ${fate}`,
    kept: (fate: string, left: string) => `${fate}, and leaves ${left} on top`,
    fates: { fail: 'which fails', diploma: 'which matches a diploma', safe: 'which is safe' },
    keptFates: { fail: 'it fails', diploma: 'it matches a diploma', safe: 'it is safe' },
    banks: (points: number, risk: number) => `it banks ${counted(points, 'point')}; ${drawingOn(risk)}`,
    pushes: (points: number, risk: number) => `taking it banks only ${points}; ${drawingOn(risk)}`,
    winsGame: (total: number) => `it wins the game on ${total}`,
    notEnough: (total: number, rival: number) => `it would leave you on ${total}, behind a rival’s ${rival}`,
  },
  'zh-TW': {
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
  },
});
