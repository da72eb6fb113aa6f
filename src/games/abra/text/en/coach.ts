import { catalogue, counted, percent } from '../../../../text/catalogue.ts';

const riskOf = (risk: number) => (risk > 0 ? `${percent(risk)} risk of failing` : 'no risk of failing');
const safestDraw = (risk: number) => `the safest next card has ${riskOf(risk)}`;

export const abraCoachText = catalogue('abraCoachText', {
  draw: (pile: string) => `draw ${pile}`,
  potion: (pile: string) => `use the potion on ${pile}`,
  keep: (card: string) => `keep ${card}`,
  take: (diploma: number) => `take the ${diploma}`,
  decline: (diploma: number) => `decline the ${diploma}`,
  odds: (risk: number, diploma: number) =>
    `${riskOf(risk)}${diploma > 0 ? `, and ${percent(diploma)} to reach a new diploma` : ''}`,
  safest: (risk: number) => `no pile is safer, with ${riskOf(risk)}`,
  likeliest: (diploma: number, risk: number) =>
    `your best chance of a new diploma, ${percent(diploma)}, with ${riskOf(risk)}`,
  richest: (prize: string, risk: number) => `the best pile for ${prize}, with ${riskOf(risk)}`,
  prizes: { wool: 'wool', feather: 'the feather', potions: 'a potion', rabbits: 'rabbits' },
  chasing: (total: number, reason: string) => `you must now reach a rival’s ${total}; ${reason}`,
  choiceOfTwo: (odds: string) => `a choice of two cards leaves ${odds}`,
  knownTop: (card: string, fate: string) => `you know it is ${card}, ${fate}`,
  kept: (fate: string, left: string) => `${fate}, and leaves ${left} on top`,
  fates: { fail: 'which fails', diploma: 'which matches a diploma', safe: 'which is safe' },
  keptFates: { fail: 'it fails', diploma: 'it matches a diploma', safe: 'it is safe' },
  banks: (points: number, risk: number) => `it banks ${counted(points, 'point')}, and ${safestDraw(risk)}`,
  pushes: (points: number, risk: number) => `${counted(points, 'point')} is too little here, and ${safestDraw(risk)}`,
  settles: (points: number, risk: number) => `it banks only ${counted(points, 'point')}, when ${safestDraw(risk)}`,
  passesUp: (points: number, risk: number) => `it passes up ${counted(points, 'sure point')}, and ${safestDraw(risk)}`,
  winsGame: (total: number) => `it wins the game on ${total}`,
  sharesWin: (total: number) => `it ends the game in a shared win, on ${total}`,
  position: (rabbits: number, cats: number, diplomas: string) =>
    `${counted(rabbits, 'rabbit')} and ${counted(cats, 'cat')} so far. Diplomas left: ${diplomas}.`,
  notEnough: (total: number, rival: number) => `taking it would leave you on ${total}, behind a rival’s ${rival}`,
});
