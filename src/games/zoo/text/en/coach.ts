import { catalogue, counted, percent } from '../../../../text/catalogue.ts';

export const zooCoachText = catalogue('zooCoachText', {
  call: 'call',
  draw: 'play the deck’s top card',
  claim: (claim: string) => `claim ${claim}`,
  playAndClaim: (card: string, claim: string) => `play ${card} and claim ${claim}`,
  /** The move that a reason sets this one against. */
  others: {
    call: 'a call',
    draw: 'the deck’s card',
    claim: (claim: string) => `claiming ${claim}`,
    card: (card: string) => `playing ${card}`,
    noCard: 'adding no card',
  },
  reasons: {
    impossible: (cards: number) => `${counted(cards, 'card')} cannot show that many`,
    doubt: (wins: number, other: string, holds: number) =>
      `about ${percent(wins)} to win the call, against ${percent(holds)} for ${other}`,
    smallerPile: (cards: number, other: string) =>
      `it risks ${counted(cards, 'card')}, and ${other} risks one more at no better odds`,
    claimOverCall: (holds: number, wins: number) =>
      `about ${percent(holds)} that your claim is true, while a call is ${percent(wins)} to win`,
    drawOverCall: (holds: number, wins: number) =>
      `about ${percent(holds)} for a true claim, while a call is ${percent(wins)} to win`,
    passes: (passes: number, wins: number) =>
      `about ${percent(passes)} that your claim gets past, while a call is ${percent(wins)} to win`,
    covered: (others: number, other: string) => `your own cards make it, and ${other} leaves you ${others} short`,
    nearer: (missing: number, others: number, other: string) =>
      `it needs ${missing} from rivals’ cards, and ${other} needs ${others}`,
    safer: (holds: number, others: number, other: string) =>
      `about ${percent(holds)} that your claim is true, against ${percent(others)} for ${other}`,
    saferDraw: (holds: number, others: number, other: string) =>
      `about ${percent(holds)} for a true claim, against ${percent(others)} for ${other}`,
    bait: (called: number, others: number, other: string) =>
      `likely true, and about ${percent(called)} to lure a call, against ${percent(others)} for ${other}`,
    calledLess: (called: number, others: number, other: string) =>
      `about ${percent(called)} to be called, against ${percent(others)} for ${other}`,
    plants: {
      'unify-species': (holds: number) =>
        `about ${percent(holds)} to be true, and only you will know that every animal counts`,
      'unify-count': (holds: number) =>
        `about ${percent(holds)} to be true, and only you will know that each card counts as 1`,
      ban: (holds: number) => `about ${percent(holds)} to be true, and only you will know of this ban`,
    },
    higher: (other: string) => `about as safe as ${other}, and harder to raise`,
    keeps: (card: string, other: string) => `about as safe as ${other}, and it keeps ${card} in your hand`,
    boldHigher: (caught: number, other: string) =>
      `about ${percent(caught)} to be caught, and harder to raise than ${other}`,
    boldKeeps: (caught: number, card: string) =>
      `about ${percent(caught)} to be caught, and it keeps ${card} in your hand`,
    freeCard: (other: string) => `about as safe as ${other}, and it adds a card that only you see`,
    chosen: (count: number) => `your own cards then make ${count}, and the deck’s card could be anything`,
    builds: (count: number, others: number, other: string) =>
      `your own cards make ${count} of them, against ${others} for ${other}`,
    saves: (cards: number, other: string) => `on average it saves ${counted(cards, 'penalty card')} over ${other}`,
    close: (other: string) => `it is a close choice, and ${other} is about as good`,
  },
  odds: {
    call: (wins: number) => `about ${percent(wins)} to win the call`,
    draw: (holds: number) => `about ${percent(holds)} for a true claim`,
    claim: (holds: number) => `about ${percent(holds)} to be true`,
  },
  position: (claim: string, cards: number) =>
    `The claim to beat is ${claim}, with ${counted(cards, 'card')} in the pile.`,
  opening: 'The round has no claim yet.',
  loss: (cards: number) => `On average that costs ${counted(cards, 'penalty card')}.`,
  ledger: {
    title: 'Who bluffed',
    note: 'A bluff is a claim of more than the pile held at that moment.',
    player: 'Player',
    claims: 'Claims',
    bluffs: 'Bluffs',
    escaped: 'Got away',
  },
});
