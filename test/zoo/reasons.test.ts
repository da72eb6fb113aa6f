import { expect, test } from 'vitest';
import { anyHouseRules } from '../../scripts/zoo/any-house-rules.ts';
import { sum } from '../../src/core/lists.ts';
import { seededRandom } from '../../src/core/random.ts';
import { rulesOf } from '../../src/core/rules.ts';
import { zooAdvisor } from '../../src/games/zoo/advisor.ts';
import { master } from '../../src/games/zoo/bots/master.ts';
import { cardName } from '../../src/games/zoo/describe.ts';
import { finalTally } from '../../src/games/zoo/engine/counting.ts';
import { zooEngine } from '../../src/games/zoo/engine/index.ts';
import { checkSentence, hintCases, puzzleCases } from '../study/seeded-hints.ts';

// Each sentence is read as a player would. Its counts are checked in the engine at once, and its odds over all cases.

const rules = rulesOf(zooEngine);
const VAGUE = /close choice|on average/;
const viewOf = (state) => rules.view(state, state.toAct);

/** What a move comes to in the deal as it lies. */
function resultOf(before, moves, rival = master) {
  const [seat, random] = [before.toAct, seededRandom(1)];
  const isWonBy = (state) => rules.apply(state, 'call').events.find(({ type }) => type === 'judged').loser !== seat;
  if (moves[0] === 'call') return { holds: isWonBy(before), stake: before.pile.length };
  let state = moves.reduce((now, move) => rules.apply(now, move).state, before);
  if (state.phase === 'claiming') state = rules.apply(state, master(viewOf(state), random)).state;
  const seen = rules.view(state, seat).pile.filter(({ card }) => card);
  const own = seen.map(({ card }) => card);
  const isAllOwn = seen.every((played) => played.seat === seat);
  const isSecret = rules.view(state, null).pile.at(-1).card === null;
  const { count, animal } = state.bids.at(-1);
  const backed = finalTally(own, animal, state.options).count;
  const [called, hand] = [rival(viewOf(state), random) === 'call', state.hands[seat].map(cardName)];
  const raises = rules.legalMoves(viewOf(state)).filter((move) => move.startsWith('claim')).length;
  return {
    holds: isWonBy(state),
    called,
    raises,
    stake: state.pile.length,
    count,
    backed,
    own,
    hand,
    isAllOwn,
    isSecret,
  };
}

/** Returns the chances that the reason gives, each with what came of it, or null if it gives no figure at all. */
function check({ state, best, runnerUp, bot }) {
  const sentence = zooAdvisor.reasonFor(best, runnerUp);
  expect(sentence.length).toBeLessThanOrEqual(82);
  if (VAGUE.test(sentence)) return null;
  const [own, other] = [resultOf(state, best.moves, bot), resultOf(state, runnerUp.moves, bot)];
  const forecasts = [];
  function compare(mine, theirs, [came, cameOfOther], isLess = false) {
    expect(isLess ? theirs - mine : mine - theirs).toBeGreaterThan(0);
    const [high, low] = isLess ? ['lower', 'higher'] : ['higher', 'lower'];
    forecasts.push({ side: high, told: mine, came }, { side: low, told: theirs, came: cameOfOther });
  }
  const safer = (mine, theirs) => compare(mine, theirs, [own.holds, other.holds]);
  const missing = ({ count, backed }) => Math.max(0, count - backed);
  const copiesOf = (card, { own = [] }) => own.filter((each) => each === card).length;
  const planted = (card) => () =>
    expect([best.moves[0], copiesOf(card, own), runnerUp.moves[0] === best.moves[0]]).toEqual([
      `play ${card}`,
      1,
      false,
    ]);
  const copiesKept = ({ hand }) => hand.filter((name) => sentence.includes(`keeps ${name} in`)).length;
  checkSentence(sentence, [
    [
      /cannot show that many/,
      (cards) => expect([cards, state.bids.at(-1).count > 3 * cards]).toEqual([own.stake, true]),
    ],
    [/^(about )?\d+% (to win the call|that your claim is true|for a true claim),/, safer],
    [/^it risks/, (cards) => expect([own.stake, other.stake]).toEqual([cards, cards + 1])],
    [/claim gets past/, (mine, theirs) => compare(mine, theirs, [!own.called, other.holds])],
    [
      /^your own cards make it true|^the cards you see make it true/,
      (...told) => expect([missing(own), missing(other)]).toEqual([0, told.at(-1)]),
    ],
    [
      /from (rivals’|hidden) cards/,
      (...told) => {
        expect([told[0], told.at(-1)]).toEqual([missing(own), missing(other)]);
        expect(missing(own)).toBeLessThan(missing(other));
      },
    ],
    [/to lure a call/, (mine, theirs) => compare(mine, theirs, [own.called, other.called])],
    [/to be called/, (mine, theirs) => compare(mine, theirs, [own.called, other.called], true)],
    [/every animal counts/, planted('unify-species')],
    [/each card counts as 1/, planted('unify-count')],
    [/of this ban/, planted('ban')],
    [/harder to raise/, () => expect(own.raises).toBeLessThan(other.raises)],
    [/in your hand/, () => expect(copiesKept(own)).toBe(copiesKept(other) + 1)],
    [/adds a card that only you see/, () => expect(own.stake).toBe(other.stake + 1)],
    [/could be anything/, (count) => expect([count, runnerUp.moves]).toEqual([own.backed, ['draw']])],
    [
      /of them, against/,
      (mine, theirs) => expect([mine, theirs, mine > theirs]).toEqual([own.backed, other.backed, true]),
    ],
  ]);
  if (/your own cards|rivals’ cards/.test(sentence)) expect(own.isAllOwn).toBe(true);
  if (sentence.includes('only you')) expect(own.isSecret).toBe(true);
  if (sentence.includes('only you will know')) expect(sentence).toMatch(/^(about )?\d+% to be true/);
  if (/^about \d+% to be caught/.test(sentence)) forecasts.push({ side: 'seldom', came: own.called && !own.holds });
  return forecasts;
}

test('every puzzle has a reason that is true of its answer, and not of the runner-up', async () => {
  const cases = await puzzleCases('zoo');
  expect(cases.filter(check)).toHaveLength(cases.length);
}, 60_000);

test.each([
  ['the standard rules', 0.8, {}],
  // Some reasons would not be true of a face-up card, so fewer hints have one.
  ['house rules', 0.7, { matches: 15, optionsOf: (seed) => anyHouseRules(seededRandom(seed)) }],
])(
  'so have most hints under %s, whose odds come true, and the rest say that they are only an estimate',
  async (_, share, table) => {
    const cases = await hintCases('zoo', {
      matches: 25,
      each: 8,
      levels: ['easy', 'medium', 'easy', 'medium', 'easy', 'hard', 'medium'],
      ...table,
    });
    const told = cases.map(check).filter((forecasts) => forecasts !== null);
    expect(told.length).toBeGreaterThan(share * cases.length);
    const [higher, lower, bold] = ['higher', 'lower', 'seldom'].map((wanted) =>
      told.flat().filter(({ side }) => side === wanted),
    );
    const cameTrue = (forecasts) => (100 * forecasts.filter(({ came }) => came).length) / forecasts.length;
    const all = [...higher, ...lower];
    expect(Math.abs(sum(all.map(({ told }) => told)) / all.length - cameTrue(all))).toBeLessThan(10);
    expect(cameTrue(higher) - cameTrue(lower)).toBeGreaterThan(20);
    expect(cameTrue(bold)).toBeLessThan(20);
  },
  180_000,
);
