import { describe, expect, test } from 'vitest';
import { reviewMatch } from '../../src/app/review/review-match.ts';
import { run } from '../../src/app/worker/jobs.ts';
import { accuracyFrom, gradeOf } from '../../src/core/accuracy.ts';
import { stacked } from '../../src/core/lesson.ts';
import { openMatch } from '../../src/core/match.ts';
import { abraAdvisor } from '../../src/games/abra/advisor.ts';
import { BOX as ABRA_BOX } from '../../src/games/abra/engine/cards.ts';
import { GAMES } from '../../src/games/registry.ts';
import { zooAdvisor } from '../../src/games/zoo/advisor.ts';
import { BOX as ZOO_BOX } from '../../src/games/zoo/engine/cards.ts';
import { honestyOf } from '../../src/games/zoo/engine/ledger.ts';
import { costOf } from '../../src/screens/review/choice-words.ts';
import { profilesAt } from '../../src/screens/review/stand-ins.ts';
import { profilesOf } from '../../src/ui/profiles.ts';
import { finished, recordOf, stateOf } from '../browser/helpers/records.ts';
import { STANDARD } from '../engines/standard.ts';
import careless from '../fixtures/zoo-careless.json';

const ADVISORS = { abra: abraAdvisor, zoo: zooAdvisor };

function review(record, rest = {}) {
  const match = openMatch(GAMES[record.game].engine, record);
  return reviewMatch({ match, seat: 0, advisor: ADVISORS[record.game], ask: run, ...rest });
}

function abraRecord(tops, moves) {
  const piles = Object.entries(ABRA_BOX).map(([pile, box]) => [pile, stacked(box, tops[pile] ?? [])]);
  return recordOf('abra', ['human', 'easy'], { deal: [Object.fromEntries(piles)], moves });
}

const zooRecord = (top, moves) => recordOf('zoo', ['human', 'easy'], { deal: stacked(ZOO_BOX, top), moves });
const verdicts = ({ choices }) => choices.map(({ made, best, cost }) => ({ made, best, cost }));

test('accuracy falls with the mean cost, fastest at the top, and one disaster counts only so far', () => {
  const matches = [[], [0, 0], [0.07], [0.28, 0], [1, 0, 0, 0], [0.4, 0, 0, 0], [0.18, ...Array(13).fill(0)]];
  expect(matches.map(accuracyFrom)).toEqual([null, 100, 50, 32, 41, 41, 81]);
});

describe('a review of Abra', () => {
  const toEight = ['draw red', 'draw green', 'draw red', 'decline', 'draw green', 'draw yellow'];
  const tops = {
    red: ['rabbit3', 'rabbit3'],
    yellow: ['cat1', 'cat1', 'rabbit2'],
    green: ['rabbit1', 'rabbit1', 'rabbit1', 'grimoire'],
  };

  test('calls it a blunder to decline the biggest diploma with two cats', async () => {
    const moves = ['draw yellow', 'draw green', 'draw yellow', 'draw green', ...toEight, 'decline'];
    const { choices, costliest } = await review(abraRecord(tops, moves));
    const last = choices.at(-1);
    expect(last).toMatchObject({ grade: 'blunder', moveCount: moves.length - 1 });
    expect(abraAdvisor.nameTurn(last.best)).toBe('take the 8');
    expect(costliest[0]).toBe(last);
    expect(costOf(last, abraAdvisor)).toEqual([expect.stringMatching(/^The chance of winning fell from \d+% to \d+%/)]);
  });

  test('judges a draw the same whether it then wins or fails, and names the luck', async () => {
    const moves = ['draw yellow', 'draw red', 'draw yellow', 'draw red', 'draw green'];
    const withTop = (card) =>
      review(abraRecord({ yellow: ['cat1', 'cat1'], red: ['potion', 'potion'], green: [card] }, moves));
    const [failed, survived] = [await withTop('cat1'), await withTop('rabbit1')];
    expect(verdicts(failed)).toEqual(verdicts(survived));
    expect([failed, survived].map(({ choices }) => choices.at(-1).fortune)).toEqual(['unlucky', null]);
    expect(abraAdvisor.oddsOf(failed.choices.at(-1).made)).toMatch(/^25% to fail/);
  });
});

describe('a review of Zoo', () => {
  const hand = ['mouse1', 'mouse2', 'fox1', 'fox2', 'rabbit1'];

  test('weighs a card and its claim as one choice, whatever the rival held', async () => {
    const moves = ['play mouse2', 'claim 1 mouse', 'draw', 'claim 3 lion', 'call'];
    const withRival = (rival, top) => review(zooRecord([...hand, ...Array(5).fill(rival), top], moves));
    const [won, lost] = [await withRival('fox3', 'ban'), await withRival('wild1', 'lion3')];
    expect(won.choices.map(({ made }) => made.moves)).toEqual([['play mouse2', 'claim 1 mouse'], ['call']]);
    expect(verdicts(won)).toEqual(verdicts(lost));
  });

  test('calls a call lucky or unlucky only when it went against the odds', () => {
    const fortunes = (facts) => [1, 0].map((loser) => zooAdvisor.fortuneOf(facts, 0, [[{ type: 'judged', loser }]]));
    expect(fortunes({ kind: 'call', holds: 0.8 })).toEqual([null, 'unlucky']);
    expect(fortunes({ kind: 'call', holds: 0.2 })).toEqual(['lucky', null]);
  });

  test('tells a player who pressed at random, and lost 33 to 0, that they played badly', async () => {
    expect(stateOf(careless).scores[0]).toBe(33);
    const { accuracy, choices, costliest } = await review(careless);
    expect(accuracy).toBeLessThanOrEqual(70);
    const blunders = choices.filter(({ grade }) => grade === 'blunder');
    const cardsLost = blunders.map(({ scoreLost }) => scoreLost).sort((first, second) => second - first);
    expect(costliest.map(({ grade, scoreLost }) => [grade, scoreLost])).toEqual(
      cardsLost.slice(0, 3).map((cards) => ['blunder', cards]),
    );
    // Move 71 calls a claim of one fox, with two foxes in hand to raise it, when the match is already all but lost.
    const call = choices.find(({ moveCount }) => moveCount === 70);
    expect(call.best.winChance).toBeLessThan(0.1);
    expect(call.grade).toBe('blunder');
  }, 60_000);

  test('keeps a ledger of claims that the pile did not hold, and of those that went uncalled', () => {
    const top = [...hand, 'lion3', 'ban', 'ban', 'ban', 'ban'];
    const moves = ['play mouse1', 'claim 1 lion', 'play lion3', 'claim 2 lion', 'claim 3 lion', 'claim 4 lion', 'call'];
    const { history } = stateOf(zooRecord(top, moves));
    expect([0, 1].map((seat) => honestyOf({ history, options: STANDARD.zoo }, seat))).toEqual([
      { claims: 2, bluffs: 1, escaped: 1 },
      { claims: 2, bluffs: 1, escaped: 0 },
    ]);
  });
});

test('the chart has the figures of every choice, from any seat, and ends on the winner', async () => {
  const record = finished(recordOf('abra', ['easy', 'human']));
  const progress = [];
  const { chances, choices, costliest } = await review(record, {
    seat: 1,
    onProgress: (share) => progress.push(share),
  });
  expect(choices.length).toBeGreaterThan(5);
  for (const { moveCount, best, made } of choices) {
    expect(stateOf({ ...record, moves: record.moves.slice(0, moveCount) }).toAct).toBe(1);
    const drawn = chances.filter((point) => point.moveCount === moveCount).map(({ shares }) => shares[1]);
    expect(drawn).toEqual([best.winChance, made.winChance]);
  }
  for (const { shares } of chances) expect(shares[0] + shares[1]).toBeCloseTo(1);
  expect(chances.at(-1).shares[stateOf(record).winners[0]]).toBe(1);
  expect(costliest[0].grade).toBe(gradeOf(Math.max(...choices.map(({ cost }) => cost))));
  expect(progress.at(-1)).toBe(1);
}, 60_000);

test('a review leaves out the moves that a lesson dictated', async () => {
  const record = zooRecord([], ['draw', 'claim 1 fox', 'claim 2 fox', 'claim 3 fox']);
  const judgedFrom = async (firstJudged) =>
    (await review(record, { firstJudged })).choices.map(({ moveCount }) => moveCount);
  expect([await judgedFrom(0), await judgedFrom(2)]).toEqual([[0, 1, 3], [3]]);
});

describe('a stand-in', () => {
  const judgedIn = async (record, standIns) =>
    (await review({ ...record, standIns })).choices.map(({ moveCount }) => moveCount);

  test.each(['abra', 'zoo'])('that played all of %s leaves no accuracy and no mistakes', async (game) => {
    const record = finished(recordOf(game, ['human', 'easy']));
    const standIns = [...record.moves.keys()].filter(
      (place) => stateOf({ ...record, moves: record.moves.slice(0, place) }).toAct === 0,
    );
    expect(await review({ ...record, standIns })).toMatchObject({ accuracy: null, choices: [], costliest: [] });
  });

  test('that finishes a turn of Zoo takes all of it, and one that begins a turn leaves the claim', async () => {
    const hand = ['mouse1', 'mouse2', 'fox1', 'fox2', 'rabbit1'];
    const record = zooRecord(hand, ['play fox2', 'claim 1 fox', 'claim 2 fox', 'draw', 'claim 9 fox']);
    const judged = await Promise.all([[], [1], [4], [0]].map((standIns) => judgedIn(record, standIns)));
    expect(judged).toEqual([[0, 3, 4], [3, 4], [0], [1, 3, 4]]);
  });

  test('that takes a diploma takes the draw that led to it', async () => {
    const tops = { red: ['rabbit3'], green: ['rabbit1'], yellow: ['rabbit2'] };
    const record = abraRecord(tops, ['draw red', 'draw green', 'draw yellow', 'take']);
    expect([await judgedIn(record, []), await judgedIn(record, [3])]).toEqual([[0, 2, 3], [0]]);
  });

  test('has the seat in the replay, and is not called "you", until the person moves again', () => {
    const moves = ['draw', 'claim 1 fox', 'claim 2 fox', 'claim 3 fox', 'claim 4 fox', 'claim 5 fox'];
    const record = { ...zooRecord([], moves), standIns: [3] };
    const profiles = () => profilesOf(record.seats);
    const subject = { record, match: openMatch(GAMES.zoo.engine, record), profiles };
    const seated = [2, 3, 4, 5].map((moveCount) => profilesAt(subject, moveCount)[0]);
    const names = seated.map(({ name, isYou }) => (isYou ? null : name));
    expect(names).toEqual([null, 'Your bot', 'Your bot', null]);
  });
});
