import { catalogue, counted, percent } from '../../../../text/catalogue.ts';

export const zooCoachText = catalogue('zooCoachText', {
  call: 'call',
  draw: 'play the deck’s top card',
  claim: (claim: string) => `claim ${claim}`,
  playAndClaim: (card: string, claim: string) => `play ${card} and claim ${claim}`,
  impossible: (cards: number) => `${counted(cards, 'card')} cannot show that many`,
  doubt: (chance: number) => `the claim is an estimated ${percent(1 - chance)} likely to be false`,
  cornered: (chance: number) =>
    `the claim is an estimated ${percent(chance)} likely to be true, but a raise is risky too`,
  believable: (chance: number) => `the claim was an estimated ${percent(chance)} likely to be true`,
  opensFromDeck: 'it keeps your hand for later',
  fromDeck: (chance: number) =>
    `it keeps your hand, and the last claim is an estimated ${percent(chance)} likely to be true`,
  honest: (chance: number) => `an estimated ${percent(chance)} likely to be true`,
  bluff: (chance: number) => `a bluff, an estimated ${percent(chance)} likely to be true`,
  plant: (chance: number) => `only you know that card; an estimated ${percent(chance)} likely to be true`,
  ledger: {
    title: 'Who bluffed',
    note: 'A bluff is a claim of more than the pile held at that moment.',
    player: 'Player',
    claims: 'Claims',
    bluffs: 'Bluffs',
    escaped: 'Got away',
  },
});
