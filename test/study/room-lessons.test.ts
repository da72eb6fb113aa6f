import { afterEach, describe, expect, test } from 'vitest';
import { range } from '../../src/core/lists.ts';
import { failureOf } from '../../src/games/abra/engine/marking.ts';
import { bankable, drawOdds, fateOf } from '../../src/games/abra/engine/odds.ts';
import * as abraActing from '../../src/games/abra/room-lesson/acting.tsx';
import * as abra from '../../src/games/abra/room-lesson/steps.ts';
import { finalTally } from '../../src/games/zoo/engine/counting.ts';
import { zooEngine } from '../../src/games/zoo/engine/index.ts';
import * as zooActing from '../../src/games/zoo/room-lesson/acting.tsx';
import * as zoo from '../../src/games/zoo/room-lesson/steps.ts';
import { LESSON_STEPS, MAX_LESSON_CHOICES } from '../../src/protocol/lesson.ts';
import { LANGUAGES } from '../../src/text/language.ts';
import { loadLanguage } from '../../src/text/messages.ts';
import { STANDARD } from '../engines/standard.ts';

const GAMES = { abra: { ...abra, ...abraActing }, zoo: { ...zoo, ...zooActing } };

const asking = (step) => ({ step, phase: 'asking' });
const outcome = (step) => ({ step, phase: 'outcome' });
const MOMENTS = range(LESSON_STEPS)
  .flatMap((step) => [asking(step), outcome(step)])
  .slice(0, -1);

afterEach(() => loadLanguage('en'));

describe.each(Object.keys(GAMES))('the room lesson of %s', (game) => {
  const { lesson, viewOf, sentence, learnerPose } = GAMES[game];

  test('is legal to its end whatever is pressed, and shows no special card but a wild', () => {
    expect(lesson.steps).toHaveLength(LESSON_STEPS);
    for (const { choices } of lesson.steps) expect(choices.length).toBeLessThanOrEqual(MAX_LESSON_CHOICES);
    for (const pick of [undefined, ...range(MAX_LESSON_CHOICES)]) {
      const picks = range(LESSON_STEPS).map(() => pick);
      for (const moment of MOMENTS) {
        const { hand, pile, turns } = viewOf(moment, picks);
        expect(JSON.stringify([hand, pile, turns])).not.toMatch(/unify|ban|potion|wool|grimoire/);
        expect(learnerPose(moment, picks).expression).toBeDefined();
      }
    }
  });

  test.each(LANGUAGES)('has a short line of its own for each moment in %s', async (language) => {
    await loadLanguage(language);
    const lines = MOMENTS.map((moment) => sentence(moment, 'Bandit'));
    expect(new Set(lines).size).toBe(MOMENTS.length);
    expect(lines.filter((line) => line.length > 90 || /undefined|NaN/.test(line))).toEqual([]);
  });

  // A translation may read better as two short sentences.
  test.each(['en', 'zh-TW'])('says each moment in one sentence in %s', async (language) => {
    await loadLanguage(language);
    expect(MOMENTS.map((moment) => sentence(moment, 'Bandit')).filter((line) => /[.!?。！？]./.test(line))).toEqual([]);
  });
});

describe('what Zoo’s says is so', () => {
  const { viewOf, OWN_CLAIMS } = zoo;
  const said = (moment) => zooActing.sentence(moment, 'Bandit');

  test('the rival claims, and the learner hides a wild, which counts as any animal', () => {
    expect(said(asking(0))).toBe('Bandit hides a card and claims that the pile has 1 lion: now hide your wild.');
    expect(viewOf(asking(0))).toMatchObject({ toAct: 1, pile: [{ seat: 0, card: null }] });
    expect(said(outcome(0))).toBe('A wild counts as whichever animal is claimed!');
    for (const { animal } of OWN_CLAIMS) expect(finalTally(['wild1'], animal, STANDARD.zoo).count).toBe(1);
    expect(viewOf(outcome(0)).pile[1]).toMatchObject({ seat: 1, card: 'wild1' });
  });

  test('each claim on offer has more animals or a bigger one, and a bluff is allowed', () => {
    expect(said(asking(1))).toBe('Now beat 1 lion: claim more animals, or as many of a bigger one.');
    const claims = OWN_CLAIMS.map(({ count, animal }) => `claim ${count} ${animal}`);
    expect(claims).toEqual(['claim 2 mouse', 'claim 2 rabbit', 'claim 2 fox', 'claim 2 lion', 'claim 1 elephant']);
    expect(zooEngine.legalMoves(viewOf(asking(1)))).toEqual(expect.arrayContaining(claims));
    expect(said(outcome(1))).toBe('A claim need not be true: you may bluff!');
    const isTrue = ({ count, animal }) => finalTally(['lion2', 'wild1'], animal, STANDARD.zoo).count >= count;
    expect(OWN_CLAIMS.map(isTrue)).toEqual([false, false, false, true, true]);
  });

  test('the next claim could be true, and a guess changes nothing', () => {
    expect(said(asking(2))).toBe('Bandit hides the deck’s top card and claims 5 lions: just for fun, is it true?');
    expect(viewOf(asking(2)).pile.map(({ card }) => card)).toEqual([null, 'wild1', null]);
    expect(viewOf(asking(2)).pile[2].from).toBe('deck');
    expect(finalTally(['lion2', 'wild1', 'lion2'], 'lion', STANDARD.zoo).count).toBe(5);
    for (const guess of [0, 1]) expect(viewOf(outcome(2), [0, 0, guess])).toEqual(viewOf(asking(2)));
  });

  test('the learner could go on in each of the three ways, or call', () => {
    expect(said(outcome(2))).toBe('On your turn, claim higher in any of these three ways.');
    const moves = ['play fox1', 'draw', 'claim 6 lion', 'call'];
    expect(zooEngine.legalMoves(viewOf(asking(3)))).toEqual(expect.arrayContaining(moves));
  });

  test('the call catches the bluff, and not before the suspense is over', () => {
    expect(viewOf({ step: 3, phase: 'suspense' })).toMatchObject({ toAct: 1, showdown: null });
    expect(said(outcome(3))).toBe('Only 3 lions, counting the wild, so Bandit takes the pile!');
    expect(viewOf(outcome(3)).showdown).toMatchObject({ caller: 1, loser: 0, tally: { values: [2, 1, 0] } });
  });

  test('calling a true claim costs the caller the pile', () => {
    expect(said(asking(4))).toMatch(/^If your call is wrong, you take the pile/);
    let { state } = zooEngine.open({ players: 2, seed: 0, deal: zoo.lesson.deal }).at(-1);
    for (const move of ['play lion2', 'claim 1 lion', 'call']) ({ state } = zooEngine.play(state, move).at(-1));
    expect(state.scores).toEqual([0, 1]);
  });
});

describe('what Abra’s says is so', () => {
  const { viewOf, TAKE, PUSH_ON } = abra;
  const said = abraActing.sentence;
  const learnerAt = (...at) => viewOf(...at).apprentices[0];

  test('each pile that is named is the one to press', () => {
    const named = range(3).map((step) => /the (\w+) pile/.exec(said(asking(step)))[1]);
    expect(learnerAt(outcome(2)).cards.map(({ pile }) => pile)).toEqual(named);
  });

  test('rabbits come, but match no diploma yet', () => {
    expect(said(outcome(0))).toBe('3 rabbits hop out of the hat!');
    expect(viewOf(asking(1)).diplomas).not.toContain(learnerAt(asking(1)).rabbits);
  });

  test('one more cat would fail, and the next draw is more likely than not to bring one', () => {
    expect(said(outcome(1))).toBe('Oh no, 2 black cats: one more and you are out!');
    expect(fateOf(viewOf(outcome(1)), 0, 'cat1')).toBe('fail');
    expect(drawOdds(viewOf(asking(2)), 0, 'red').fail).toBeGreaterThan(0.5);
    expect(said(outcome(2))).toBe('Phew, no cat, and 6 rabbits match a diploma!');
    expect(viewOf(outcome(2))).toMatchObject({ phase: 'validating', toAct: 0 });
  });

  test('those who stop score, and the rival and all who push on do not', () => {
    expect(said(asking(3))).toBe('Each cat adds a point, so will you stop with 8 points or draw for a bigger diploma?');
    expect(bankable(viewOf(asking(3)), 0)).toMatchObject({ diploma: 6, cats: 2 });
    expect(said(outcome(3))).toBe('A third cat: whoever kept drawing scores nothing!');
    const [stopped, pushed] = [TAKE, PUSH_ON].map((pick) => viewOf(outcome(3), [0, 0, 0, pick]));
    expect([...stopped.scores, ...pushed.scores]).toEqual([8, 0, 0, 0]);
    for (const bust of [stopped.apprentices[1], ...pushed.apprentices])
      expect(bust).toMatchObject({ cats: 3, failure: 'cats' });
    const signs = [TAKE, PUSH_ON].map((pick) => abraActing.learnerPose(outcome(3), [0, 0, 0, pick]).sign);
    expect(signs).toEqual(['+8 points', 'Failed']);
  });

  test('too many rabbits fail too, and the goal is the table’s', () => {
    expect(said(asking(4))).toMatch(new RegExp(`^Too many rabbits .* race to ${STANDARD.abra.goal} points!$`));
    expect(said(asking(4), 'Bandit', { goal: 12 })).toMatch(/race to 12 points!$/);
    expect(failureOf({ rabbits: 9, cats: 0, wool: 0 }, viewOf(asking(4)).diplomas)).toBe('rabbits');
  });
});
