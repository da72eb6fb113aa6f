import { catalogue, counted, percent } from '../../../../text/catalogue.ts';

export const abraCoachText = catalogue('abraCoachText', {
  draw: (pile: string) => `draw ${pile}`,
  potion: (pile: string) => `use the potion on ${pile}`,
  keep: (card: string) => `keep ${card}`,
  take: (diploma: number) => `take the ${diploma}`,
  decline: (diploma: number) => `decline the ${diploma}`,
  /** The move that a reason sets this one against. One of the same kind goes by its pile's name alone. */
  others: {
    draw: (pile: string) => `a plain draw from ${pile}`,
    potion: (pile: string) => `using your potion on ${pile}`,
    keep: 'the other card',
  },
  draws: {
    riskless: (others: number, other: string) => `it cannot fail, against ${percent(others)} for ${other}`,
    safer: (risk: number, others: number, other: string) =>
      `${percent(risk)} to fail, against ${percent(others)} for ${other}`,
    win: (chance: number, others: number, other: string) =>
      `${percent(chance)} to win the game at once, against ${percent(others)} for ${other}`,
    catchUp: (total: number, chance: number, others: number, other: string) =>
      `${percent(chance)} to catch a rival’s ${total} points, against ${percent(others)} for ${other}`,
    diploma: (diploma: number, chance: number, others: number, other: string) =>
      `${percent(chance)} to reach the ${diploma}, against ${percent(others)} for ${other}`,
    diplomaOrMore: (diploma: number, chance: number, others: number, other: string) =>
      `${percent(chance)} to reach the ${diploma} or a bigger diploma, against ${percent(others)} for ${other}`,
    diplomaOverSmaller: (diploma: number, chance: number, others: number, other: string, pile: string, most: number) =>
      `${percent(chance)} for the ${diploma} or higher, against ${percent(others)} for ${other}, and ${pile} reaches the ${most} at most`,
    diplomaOverRiskier: (diploma: number, chance: number, others: number, other: string, pile: string, risk: number) =>
      `${percent(chance)} for the ${diploma} or higher, against ${percent(others)} for ${other}, and ${pile} is ${percent(risk)} to fail`,
    putsOff: (risk: number, other: string) =>
      `it is ${percent(risk)} to fail, but ${other} reaches no diploma and only puts off the risk`,
    closeButRiskier: (risk: number, others: number, other: string) =>
      `a close choice, as it is ${percent(risk)} to fail and ${other} only ${percent(others)}`,
    feather: (chance: number, others: number, other: string) =>
      `${percent(chance)} to take the feather, against ${percent(others)} for ${other}`,
    wool: (chance: number, others: number, other: string) =>
      `${percent(chance)} to get wool, against ${percent(others)} for ${other}`,
    potion: (chance: number, others: number, other: string) =>
      `${percent(chance)} to get a potion, against ${percent(others)} for ${other}`,
    rabbits: (rabbits: number, chance: number, others: number, other: string) =>
      `${percent(chance)} to gain ${counted(rabbits, 'rabbit')}, against ${percent(others)} for ${other}`,
    rabbitsOrMore: (rabbits: number, chance: number, others: number, other: string) =>
      `${percent(chance)} to gain ${counted(rabbits, 'rabbit')} or more, against ${percent(others)} for ${other}`,
    anyRabbits: (chance: number, others: number, other: string) =>
      `${percent(chance)} to gain rabbits, against ${percent(others)} for ${other}`,
    fewerCats: (chance: number, others: number, other: string) =>
      `${percent(chance)} to be stuck with a cat, against ${percent(others)} for ${other}`,
    cat: (chance: number, others: number, other: string) =>
      `${percent(chance)} to get a cat that fits and scores, against ${percent(others)} for ${other}`,
    savesPotion: 'it saves your potion for a riskier turn',
  },
  keeps: {
    same: 'the two cards are the same',
    safe: (left: string) => `you would fail with ${left}`,
    win: (left: string) => `it lets you win the game at once, and ${left} would not`,
    catchUp: (total: number, left: string) => `it lets you catch a rival’s ${total} points, and ${left} would not`,
    diploma: (diploma: number, left: string) => `it reaches the ${diploma}, and ${left} would not`,
    feather: (left: string) => `it takes the feather, and ${left} would not`,
    wool: (left: string) => `it makes room for a cat, and ${left} would not`,
    potion: (left: string) => `it gives you another look later, and ${left} would not`,
    rabbits: (left: string) => `it brings more rabbits than ${left} would`,
    noCat: (left: string) => `it keeps your room for cats, and ${left} would not`,
    cat: (left: string) => `a cat that fits scores a point, and ${left} would bring none`,
    thenDraw: (left: string) => `you can then draw ${left}, as nobody else is left to`,
    leaves: (left: string) => `it leaves ${left} on top, where a rival may draw next`,
  },
  takes: {
    wins: (total: number) => `it wins the game on ${total}`,
    sharesWin: (total: number) => `it ends the game in a shared win, on ${total}`,
    strands: (points: number) => `it banks ${points} points, and fails a rival who has no other diploma to reach`,
    biggest: (points: number) => `it banks ${points} points, and no bigger diploma is left to draw for`,
    risky: (points: number, risk: number) =>
      `it banks ${points} points, and even the safest pile is ${percent(risk)} to fail`,
    riskyWithPotion: (points: number, risk: number) =>
      `it banks ${points} points, and even with your potion you are ${percent(risk)} to fail`,
    reachesGoal: (total: number) => `it puts you on ${total}, which makes this exam the last`,
    banks: (points: number) => `it banks ${points} points now, which one bad turn later would lose`,
  },
  declines: {
    behind: (diploma: number, total: number, rival: number) =>
      `the ${diploma} would leave you on ${total}, and a rival would finish ahead on ${rival} or more`,
    threatened: (diploma: number, total: number, threat: number) =>
      `the ${diploma} would leave you on ${total}, with no answer if a rival finishes ahead with the ${threat}`,
    safePotion: (diploma: number, points: number) =>
      `the ${diploma} banks only ${points} points, and with your potion the next card cannot fail`,
    withPotion: (diploma: number, points: number, risk: number) =>
      `the ${diploma} banks only ${points} points, and with your potion you are ${percent(risk)} to fail`,
    bonus: (pile: string, risk: number) =>
      `${pile} is ${percent(risk)} to fail, and you can still draw for a bonus before you take it`,
    safePile: (diploma: number, points: number, pile: string) =>
      `the ${diploma} banks only ${points} points, and a card from ${pile} cannot fail`,
    bigger: (diploma: number, points: number, top: number, pile: string, risk: number) =>
      `the ${diploma} banks only ${points} points, the ${top} is still there, and ${pile} is ${percent(risk)} to fail`,
  },
  winsMore: (chance: number, others: number, other: string) =>
    `about ${percent(chance)} to win the game, against ${percent(others)} for ${other}`,
  close: (other: string) => `it is a close choice, and ${other} is about as good`,
  odds: {
    draw: (risk: number, diploma: number) => `${percent(risk)} to fail, and ${percent(diploma)} to reach a new diploma`,
    keep: (left: string) => `it leaves ${left} on top`,
    take: (points: number) => `it banks ${points} points`,
    decline: (points: number) => `it passes up ${points} points`,
    behind: (total: number, rival: number) =>
      `it leaves you on ${total}, and a rival finishes ahead on ${rival} or more`,
  },
  position: (rabbits: number, cats: number, diplomas: string) =>
    `${counted(rabbits, 'rabbit')} and ${counted(cats, 'cat')} so far. Diplomas left: ${diplomas}.`,
});
