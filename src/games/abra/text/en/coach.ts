import { catalogue, counted, percent } from '../../../../text/catalogue.ts';

const drawingOn = (risk: number) =>
  risk > 0 ? `another card risks ${percent(risk)} or more` : 'a safe draw is on offer';

export const abraCoachText = catalogue('abraCoachText', {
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
});
