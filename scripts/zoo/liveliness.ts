// Prints how each level plays at tables of its own kind: the length of its games, its moves and its tells.
import { itemAt, range, repeat, sum } from '../../src/core/lists.ts';
import { LEVELS, type Level } from '../../src/core/players.ts';
import { zooBots } from '../../src/games/zoo/bots/index.ts';
import { FACES } from '../../src/games/zoo/engine/cards.ts';
import { lowestCount } from '../../src/games/zoo/engine/claims.ts';
import { finalTally } from '../../src/games/zoo/engine/counting.ts';
import type { PastRound } from '../../src/games/zoo/engine/types.ts';
import { percent, printRow, statesOf } from './engine-game.ts';

const [GAMES, FIRST_SEED] = [60, 700_000];
const TABLE_SIZES = [2, 3, 4, 5, 6];

function claimsOf({ bids, pile }: PastRound) {
  const cards = pile.map(({ card }) => card);
  let added = 0;
  return bids.map(({ from, count, animal }, index) => {
    const face = from && FACES[itemAt(cards, added++)];
    const isFalse = finalTally(cards.slice(0, added), animal).count < count;
    return { from, face, animal, isFalse, jumps: count > lowestCount(bids[index - 1], animal) };
  });
}

type Claimed = ReturnType<typeof claimsOf>[number];
type Test = (claim: Claimed) => boolean;

const always: Test = () => true;
const isFalse: Test = (claim) => claim.isFalse;
const fromHand: Test = ({ from }) => from === 'hand';
const SHARES: readonly [name: string, among: Test, counted: Test][] = [
  ['claims with a card from the hand', always, fromHand],
  ['claims with a card from the deck', always, ({ from }) => from === 'deck'],
  ['claims without a card', always, ({ from }) => from === null],
  ['claims that skip a count', always, ({ jumps }) => jumps],
  ['cards from the hand that are function cards or bans', fromHand, ({ face }) => face?.count === 0],
  [
    'animal cards from the hand that it names',
    (claim) => fromHand(claim) && claim.face?.count !== 0 && claim.face?.kind !== 'wild',
    ({ face, animal }) => face?.kind === animal,
  ],
  ['false claims', always, isFalse],
  ['false, of those from the hand', fromHand, isFalse],
  ['false, of those from the deck', ({ from }) => from === 'deck', isFalse],
  ['false, of those without a card', ({ from }) => from === null, isFalse],
  ['false, of those that skip a count', ({ jumps }) => jumps, isFalse],
];

function measure(level: Level) {
  const bySize = TABLE_SIZES.map((players) =>
    range(GAMES).flatMap((game) => statesOf(repeat(zooBots[level], players), FIRST_SEED + game).at(-1)?.history ?? []),
  );
  return { bySize, claims: bySize.flat().flatMap(claimsOf) };
}

const results = LEVELS.map(measure);
printRow('', ...LEVELS);
TABLE_SIZES.forEach((players, index) => {
  const lengths = results.map(({ bySize }) => {
    const piles = itemAt(bySize, index).map(({ pile }) => pile.length);
    return `${(piles.length / GAMES).toFixed(1)} (${(sum(piles) / piles.length).toFixed(1)})`;
  });
  printRow(`rounds (cards a pile), ${players} seats`, ...lengths);
});
for (const [name, among, counted] of SHARES) {
  const cases = results.map(({ claims }) => claims.filter(among));
  printRow(
    name,
    ...cases.map((claims) => (claims.length > 0 ? percent(claims.filter(counted).length / claims.length) : 'none')),
  );
}
