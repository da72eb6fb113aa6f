import { describe, expect, test } from 'vitest';
import { firstMatchWins } from '../../scripts/journey/first-match.ts';
import { lessonOf, stepsLeft } from '../../src/app/lessons.ts';
import { defaultSeats } from '../../src/app/tables.ts';
import { intervalOf } from '../../src/cli/arena/display.ts';
import { nextMove, scriptOf, sentenceOf, stepsAfter } from '../../src/core/lesson.ts';
import { openMatch } from '../../src/core/match.ts';
import { failureOf, holdingAfter } from '../../src/games/abra/engine/marking.ts';
import { riskOfDraw } from '../../src/games/abra/scene/timing.ts';
import { PAGES } from '../../src/games/pages.ts';
import { GAMES as REGISTRY } from '../../src/games/registry.ts';
import { callMatters } from '../../src/games/zoo/drama.ts';
import { ANIMALS, CARDS, FACES } from '../../src/games/zoo/engine/cards.ts';
import { finalTally } from '../../src/games/zoo/engine/counting.ts';
import { lessonGuidance } from '../../src/screens/table/lesson-guidance.ts';
import { newSave, saveFormat, saveText } from '../../src/storage/saves.ts';
import { LANGUAGES } from '../../src/text/language.ts';
import { loadLanguage } from '../../src/text/messages.ts';
import { facesOf } from '../../src/ui/profiles.ts';
import { GAMES, recordOf } from '../browser/helpers/records.ts';
import { STANDARD } from '../engines/standard.ts';

const NAMES = ['You', 'Pip', 'Bao'];
const recordAt = (game, { players, deal }, moves, seed = 1) => ({ ...recordOf(game, players, { deal, seed }), moves });

/** Each step of a lesson with its sentence, the learner's view and the last move's beats. */
function walk(game, seed, lesson = PAGES[game].lesson) {
  const { lessonText } = PAGES[game];
  return lesson.steps.map((step, index) => {
    const made = scriptOf({ steps: lesson.steps.slice(0, index) });
    const match = openMatch(REGISTRY[game].engine, recordAt(game, lesson, made, seed));
    return { ...step, line: sentenceOf(step, lessonText(), NAMES), view: match.view(0), beats: match.beats.at(-1) };
  });
}

/** In characters. Chinese and Japanese ones are twice as wide as letters, and Korean has narrow spaces between its own. */
const LONGEST_LINES = { en: 75, zh: 40, ja: 40, ko: 50 };

describe.each(GAMES)('the %s lesson', (game) => {
  const { lesson, lessonForThree, earlierLessons, lessonText, journey } = PAGES[game];
  const script = scriptOf(lesson);
  const guide = (steps, activity, hasPicked = false) =>
    lessonGuidance(steps, { activity, hasPicked, text: lessonText(), names: NAMES });

  test.each(LANGUAGES)('has a short sentence of its own for each of the learner’s steps in %s', async (tag) => {
    await loadLanguage(tag);
    const steps = walk(game, 1);
    for (const { move, line, view } of steps) expect(line !== undefined, move).toBe(!move || view.toAct === 0);
    const lines = steps.flatMap(({ line }) => line ?? []);
    expect(new Set(lines).size).toBe(Object.keys(lessonText()).length);
    expect(Math.max(...lines.map((line) => line.length))).toBeLessThan(LONGEST_LINES[tag.slice(0, 2)] ?? 80);
  });

  test('is plain data, played against the rival of the journey’s first table', () => {
    expect(JSON.parse(JSON.stringify(lesson))).toEqual(lesson);
    expect(facesOf(defaultSeats(lesson.players)).slice(1)).toEqual(journey[0].rivals);
  });

  test('is found again after any move, and ends when the match goes its own way', () => {
    for (const [count, move] of script.entries())
      expect(nextMove(stepsAfter(lesson, script.slice(0, count)))).toBe(move);
    expect(stepsAfter(lesson, script).at(-1)).toBe(lesson.steps.at(-1));
    expect(stepsAfter(lesson, [...script, 'draw'])).toEqual([]);
    expect(stepsAfter(lesson, ['call'])).toEqual([]);
  });

  test('says each sentence at its own moment, and nothing while the table moves', async () => {
    await loadLanguage('en');
    const steps = walk(game, 1);
    for (const [index, { move, line }] of steps.entries()) {
      const hasPicked = steps[index - 1]?.picks === true;
      const made = scriptOf({ steps: steps.slice(0, index - Number(hasPicked)) });
      const left = stepsAfter(lesson, made);
      if (line)
        expect(guide(left, move || index === steps.length - 1 ? 'input' : 'waiting', hasPicked).line).toBe(line);
      expect([guide(left, 'showing'), guide(left, 'thinking')]).toEqual([null, null]);
    }
  });

  test('is told from an earlier one by a stored save, and that one is still led to its end', () => {
    for (const each of [lesson, lessonForThree, ...earlierLessons]) {
      const record = recordAt(game, each, scriptOf(each));
      const save = saveFormat.parse(JSON.parse(saveText(newSave(record, 'lesson'))));
      expect(openMatch(REGISTRY[game].engine, record).view(0).winners).toEqual([]);
      expect(lessonOf(save)).toBe(each);
      expect(guide(stepsLeft(save, 0), 'input')).toMatchObject({ line: expect.any(String), isLesson: true });
      expect(lessonOf({ ...save, origin: 'retry' })).toBeUndefined();
    }
  });

  test.each([2, 3])(
    'leads to a match of %i that a beginner wins two times in three',
    async (seats) => {
      const [least] = intervalOf(await firstMatchWins(game, 400, seats), 400);
      expect(least).toBeGreaterThan(2 / 3);
    },
    30_000,
  );
});

const me = ({ apprentices }) => apprentices[0];
const failureWith = (view, card) => failureOf(holdingAfter(me(view), card), view.diplomas);
const lastBid = ({ bids }) => `${bids.at(-1).count} ${bids.at(-1).animal}`;
const eventOf = (beats, type) => beats.find(({ event }) => event.type === type).event;

/** For each sentence: the words that state a fact, what the engine has, and what it must have for them to be true. */
const FACTS = {
  abra: {
    rabbits: ({ move }, next) => [/rabbits.* red/, [move, me(next.view).rabbits > 0], ['draw red', true]],
    diploma: ({ view, move }) => [
      /^3 rabbits.* 4 or more.* yellow/,
      [me(view).rabbits, view.diplomas[0], move],
      [3, 4, 'draw yellow'],
    ],
    cat: ({ view, move }) => [
      /a black cat.* 3 cats.* green/,
      [me(view).cats, failureWith(view, 'cat1'), failureWith(view, 'cat2'), move],
      [1, null, 'cats', 'draw green'],
    ],
    twoCats: ({ view, move }) => [/2 cats.* yellow/, [me(view).cats, move], [2, 'draw yellow']],
    decline: ({ view, move }) => [
      /^5 rabbits match diploma 5.* bigger/,
      [me(view).rabbits, view.phase, view.diplomas.at(-1) > 5, move],
      [5, 'validating', true, 'decline'],
    ],
    dare: ({ view, move }) => [
      /^Pip got 3 cats and is out.* red could bring you to 8/,
      [view.apprentices[1], me(view).rabbits + 3, view.piles.red.includes('rabbit3'), move],
      [{ cats: 3, failure: 'cats' }, 8, true, 'draw red'],
    ],
    take: ({ view, move }) => [
      /exactly 8.* too many.* Take/,
      [me(view).rabbits, failureWith(view, 'rabbit1'), move],
      [8, 'rabbits', 'take'],
    ],
    points: ({ view, beats }) => [
      /^Diploma 8 and your 2 cats make 10/,
      [eventOf(beats, 'scored').marks[0], view.scores.slice(0, 2)],
      [{ diploma: 8, cats: 2 }, [10, 0]],
    ],
    playOn: ({ view }) => [
      /^Night has new diplomas.* you choose.* 22 points/,
      [view.diplomas, view.toAct, view.phase, STANDARD.abra.goal],
      [[3, 5, 7, 9, 11], 0, 'drawing', 22],
    ],
  },
  zoo: {
    pick: ({ move }) => [/1 lion/, [move], ['play lion1']],
    claim: ({ view, move }) => [
      /“1 lion”, and your card goes into the pile/,
      [view.pile, move],
      [[{ card: 'lion1' }], 'claim 1 lion'],
    ],
    beat: ({ view, move, rival }) => [
      /added a card and says 2 lions.* your 2 lions/,
      [view.pile[1].seat, lastBid(view), move],
      [rival, '2 lion', 'play lion2'],
    ],
    add: ({ view, move }) => [
      /1 lion and these 2 make 3. Say 3 lions/,
      [view.pile.flatMap(({ card }) => card ?? []), move],
      [['lion1', 'lion2'], 'claim 3 lion'],
    ],
    call({ view }) {
      const counts = CARDS.flatMap((one) =>
        CARDS.map((other) => finalTally(['lion1', one, 'lion2', other], 'elephant', STANDARD.zoo).count),
      );
      return [
        /^9 elephants in just 4 cards.* is bluffing/,
        [lastBid(view), view.pile.length, Math.max(...counts) < 9],
        ['9 elephant', 4, true],
      ];
    },
    caught: ({ view, beats, rival }) => [
      /^No elephants! \w+ must take the pile/,
      [eventOf(beats, 'judged'), view.scores[rival]],
      [{ count: 0, loser: rival }, 4],
    ],
    bigger: ({ view, move }) => [
      /says 1 rabbit. Same number.* Bigger animal.* your elephant/,
      [lastBid(view), move],
      ['1 rabbit', 'play elephant1'],
    ],
    claimBigger: ({ move }) => [/1 elephant/, [move], ['claim 1 elephant']],
    held: ({ beats }) => [
      /Pip called.* truth.* Pip takes/,
      [eventOf(beats, 'judged')],
      [{ bid: { seat: 0, count: 1 }, count: 1, loser: 1 }],
    ],
    playOn: ({ view }) => [/you choose.* 30 cards loses/, [view.toAct, view.options.limit], [0, 30]],
  },
};

test.each(GAMES)('each sentence of the %s lesson is true of the match, whatever the seed', async (game) => {
  await loadLanguage('en');
  const lessons = [PAGES[game].lesson, PAGES[game].lessonForThree];
  for (const steps of [1, 77, 2 ** 32 - 1].flatMap((seed) => lessons.map((each) => walk(game, seed, each)))) {
    for (const [index, step] of steps.entries()) {
      if (!step.say) continue;
      const [words, found, wanted] = FACTS[game][step.say](step, steps[index + 1]);
      expect(step.line).toMatch(words);
      expect(found, step.line).toMatchObject(wanted);
    }
  }
});

test('Abra’s lesson holds a near miss, which the table draws out', () => {
  const { view } = walk('abra', 1).find(({ say }) => say === 'dare');
  expect(riskOfDraw(view, { seat: 0, pile: 'red', byPotion: false })).toBeGreaterThan(1 / 3);
});

test('Zoo’s lesson gives its bluff the full face-off, and shows no special card', () => {
  const steps = walk('zoo', 1);
  const [called] = steps.find(({ say }) => say === 'caught').beats;
  expect(callMatters({ view: called.viewFor(0), desk: 0 })).toBe(true);
  const seen = steps.flatMap(({ view, beats }) => [
    ...view.hand,
    ...beats.flatMap((beat) => beat.viewFor(0).pile.flatMap(({ card }) => card ?? [])),
  ]);
  expect(seen.filter((card) => !ANIMALS.includes(FACES[card].kind))).toEqual([]);
});
