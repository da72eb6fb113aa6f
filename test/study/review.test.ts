import { describe, expect, test } from 'vitest';
import { reviewMatch } from '../../src/app/review-match.ts';
import { run } from '../../src/app/worker/jobs.ts';
import { stacked } from '../../src/core/lesson.ts';
import { openMatch } from '../../src/core/match.ts';
import { abraAdvisor } from '../../src/games/abra/advisor.ts';
import { BOX as ABRA_BOX } from '../../src/games/abra/engine/cards.ts';
import { GAMES } from '../../src/games/registry.ts';
import { zooAdvisor } from '../../src/games/zoo/advisor.ts';
import { BOX as ZOO_BOX } from '../../src/games/zoo/engine/cards.ts';
import { honestyOf } from '../../src/games/zoo/engine/ledger.ts';
import { finished, recordOf, stateOf } from '../browser/helpers/records.ts';

const ADVISORS = { abra: abraAdvisor, zoo: zooAdvisor };

function review(record, rest = {}) {
  const match = openMatch(GAMES[record.game].engine, record);
  const { signal } = new AbortController();
  return reviewMatch({ match, seat: 0, advisor: ADVISORS[record.game], ask: run, signal, onProgress() {}, ...rest });
}

function abraRecord(tops, moves) {
  const piles = Object.entries(ABRA_BOX).map(([pile, box]) => [pile, stacked(box, tops[pile] ?? [])]);
  return recordOf('abra', ['human', 'easy'], { deal: [Object.fromEntries(piles)], moves });
}

const zooRecord = (top, moves) => recordOf('zoo', ['human', 'easy'], { deal: stacked(ZOO_BOX, top), moves });
const verdicts = ({ choices }) => choices.map(({ made, best, mistake }) => ({ made, best, mistake }));

describe('a review of Abra', () => {
  const toEight = ['draw red', 'draw green', 'draw red', 'decline', 'draw green', 'draw yellow'];
  const tops = { red: ['rabbit3', 'rabbit3'], yellow: ['rabbit2'], green: ['rabbit1', 'rabbit1'] };

  test('calls it a mistake to decline the biggest diploma with two cats', async () => {
    const cats = { ...tops, yellow: ['cat1', 'cat1', 'rabbit2'], green: ['rabbit1', 'rabbit1', 'rabbit1', 'grimoire'] };
    const moves = ['draw yellow', 'draw green', 'draw yellow', 'draw green', ...toEight, 'decline'];
    const { choices, keyMoments } = await review(abraRecord(cats, moves));
    const last = choices.at(-1);
    expect(last).toMatchObject({ mistake: true, moveCount: moves.length - 1 });
    expect(abraAdvisor.nameTurn(last.best)).toBe('take the 8');
    expect(keyMoments).toContain(last);
  });

  test('does not praise a draw that was plainly second best, even in a game that is all but lost', async () => {
    const { choices } = await review(finished(recordOf('abra', ['human', 'easy'], { seed: 3 })));
    const praised = choices.filter(({ mistake, secondBest }) => !mistake && !secondBest);
    expect(choices.some(({ secondBest }) => secondBest)).toBe(true);
    for (const { made, best } of praised) expect(made.winChance).toBeGreaterThanOrEqual(0.96 * best.winChance);
  });

  test('judges a draw the same whether it then wins or fails, and names the luck', async () => {
    const moves = ['draw yellow', 'draw red', 'draw yellow', 'draw red', 'draw green'];
    const withTop = (card) =>
      review(abraRecord({ yellow: ['cat1', 'cat1'], red: ['potion', 'potion'], green: [card] }, moves));
    const [failed, survived] = [await withTop('cat1'), await withTop('rabbit1')];
    expect(verdicts(failed)).toEqual(verdicts(survived));
    expect([failed, survived].map(({ choices }) => choices.at(-1).fortune)).toEqual(['unlucky', null]);
    expect(abraAdvisor.reasonFor(failed.choices.at(-1).made)).toMatch(/^25% risk/);
  });
});

describe('a review of Zoo', () => {
  const hand = ['mouse1', 'mouse2', 'fox1', 'fox2', 'rabbit1'];

  test('weighs a card and its claim as one choice, whatever the rival held', async () => {
    const moves = ['play mouse2', 'claim 1 mouse', 'draw', 'claim 2 lion', 'call'];
    const withRival = (rival, top) => review(zooRecord([...hand, ...Array(5).fill(rival), top], moves));
    const [won, lost] = [await withRival('fox3', 'ban'), await withRival('wild1', 'lion3')];
    expect(won.choices.map(({ made }) => made.moves)).toEqual([['play mouse2', 'claim 1 mouse'], ['call']]);
    expect(verdicts(won)).toEqual(verdicts(lost));
    const wasLongShot = won.choices.at(-1).made.facts.lastTrue > 0.5;
    expect([won, lost].map(({ choices }) => choices.at(-1).fortune)).toEqual(
      wasLongShot ? ['lucky', null] : [null, 'unlucky'],
    );
  });

  test('keeps a ledger of claims that the pile did not hold, and of those that went uncalled', () => {
    const top = [...hand, 'lion3', 'ban', 'ban', 'ban', 'ban'];
    const moves = ['play mouse1', 'claim 1 lion', 'play lion3', 'claim 2 lion', 'claim 3 lion', 'claim 4 lion', 'call'];
    const { history } = stateOf(zooRecord(top, moves));
    expect([0, 1].map((seat) => honestyOf(history, seat))).toEqual([
      { claims: 2, bluffs: 1, escaped: 1 },
      { claims: 2, bluffs: 1, escaped: 0 },
    ]);
  });
});

test('a whole review charts every move, ends on the winner, and keeps three moments at most', async () => {
  const record = finished(recordOf('abra', ['human', 'easy']));
  const progress = [];
  const { chances, keyMoments } = await review(record, { onProgress: (share) => progress.push(share) });
  expect(chances).toHaveLength(record.moves.length + 1);
  for (const shares of chances) expect(shares[0] + shares[1]).toBeCloseTo(1);
  expect(chances.at(-1)[stateOf(record).winners[0]]).toBe(1 / stateOf(record).winners.length);
  expect([1, 2, 3]).toContain(keyMoments.length);
  expect([progress[0], progress.at(-1)]).toEqual([0, 1]);
});

test('a review leaves out the moves that a lesson dictated', async () => {
  const record = abraRecord({}, ['draw green', 'draw green', 'draw green']);
  const { choices } = await review(record, { firstJudged: 2 });
  expect(choices.map(({ moveCount }) => moveCount)).toEqual([2]);
});

test('a review that is left asks no more questions', async () => {
  const leaving = new AbortController();
  let questions = 0;
  const ask = (job, question) => {
    if (++questions === 3) leaving.abort();
    return run(job, question);
  };
  await expect(
    review(finished(recordOf('abra', ['human', 'easy'])), { ask, signal: leaving.signal }),
  ).rejects.toThrow();
  expect(questions).toBeLessThanOrEqual(4);
});
