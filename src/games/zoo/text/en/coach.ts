import { catalogue, counted } from '../../../../text/catalogue.ts';

/** Every chance in Zoo is an estimate, so none is given more finely than in tenths. */
function often(chance: number): string {
  const tenths = Math.round(10 * chance);
  return tenths === 0 ? 'almost never' : tenths === 10 ? 'almost always' : `about ${counted(tenths, 'time')} in 10`;
}

/** "almost never true", but "true about 3 times in 10". */
function howOften(chance: number, what: string): string {
  return often(chance).startsWith('almost') ? `${often(chance)} ${what}` : `${what} ${often(chance)}`;
}

export const zooCoachText = catalogue('zooCoachText', {
  call: 'call',
  draw: 'play the deck’s top card',
  claim: (claim: string) => `claim ${claim}`,
  playAndClaim: (card: string, claim: string) => `play ${card} and claim ${claim}`,
  reasons: {
    impossible: (cards: number) => `${counted(cards, 'card')} cannot show that many`,
    doubt: (chance: number) => `the claim looks like a bluff, ${howOften(chance, 'true')}`,
    cornered: (chance: number) => `the claim is ${howOften(chance, 'true')}, but going higher is no safer`,
    opensFromDeck: 'it keeps your hand for later, and gives nothing away',
    keepsHand: 'it keeps your hand for later, and you see the card before you claim',
    fromDeck: (chance: number) => `a call would lose ${often(chance)}, and a free card may back a raise`,
    covered: 'your own cards in the pile, wilds included, already make that many',
    backed: (count: number, chance: number) => `your own cards show ${count}, so it is ${howOften(chance, 'true')}`,
    likely: (chance: number) => `going by the claims so far, it is ${howOften(chance, 'true')}`,
    plant: (effect: string, chance: number) => `only you know that ${effect}; it is ${howOften(chance, 'true')}`,
    plants: {
      'unify-species': 'every animal counts',
      'unify-count': 'each card counts as 1',
      ban: 'a ban is in the pile',
    },
    trap: (passes: number) => `a trap, as only you know that each card counts as 1; it gets past ${often(passes)}`,
    cheapBluff: (cards: number) => `a cheap bluff, which risks only ${counted(cards, 'card')} and hides what you hold`,
    forcedBluff: (passes: number) => `a bluff, as a call would likely lose; it gets past ${often(passes)}`,
    believableBluff: (passes: number) => `a bluff that sounds true, and gets past ${often(passes)}`,
    boldBluff: (passes: number) => `a bluff, as nothing here is safe; it gets past ${often(passes)}`,
  },
  faults: {
    blind: 'you must then claim on a card that you did not choose',
    letsPass: (chance: number) => `it lets off a claim that is ${howOften(chance, 'true')}`,
    lastClaim: (chance: number) => `the claim that you called is ${howOften(chance, 'true')}`,
    ownClaim: (chance: number, called: number) =>
      `it is ${howOften(chance, 'true')}, and ${howOften(called, 'called')}`,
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
