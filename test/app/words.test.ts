import { afterEach, describe, expect, test } from 'vitest';
import { abraText } from '../../generated/text/abra-table.ts';
import { openMatch } from '../../src/core/match.ts';
import { abraAdvisor } from '../../src/games/abra/advisor.ts';
import * as abraWords from '../../src/games/abra/describe.ts';
import * as abraSummary from '../../src/games/abra/summary.ts';
import { GAMES as REGISTRY } from '../../src/games/registry.ts';
import * as zooWords from '../../src/games/zoo/describe.ts';
import * as zooSummary from '../../src/games/zoo/summary.ts';
import { LANGUAGES } from '../../src/text/language.ts';
import { loadLanguage } from '../../src/text/messages.ts';
import { profilesOf } from '../../src/ui/profiles.ts';
import { finished, GAMES, recordOf } from '../browser/helpers/records.ts';
import { STANDARD } from '../engines/standard.ts';

const WORDS = { abra: { ...abraWords, ...abraSummary }, zoo: { ...zooWords, ...zooSummary } };

afterEach(() => loadLanguage('en'));

describe.each(LANGUAGES)('in %s', (lang) => {
  test.each(GAMES)('every event, table and ending of %s reads as whole sentences', async (game) => {
    await loadLanguage(lang);
    const { describeEvent, readTable, explainEnd } = WORDS[game];
    for (const seed of [1, 2, 3]) {
      const record = finished(recordOf(game, ['human', 'easy', 'master'], { seed }));
      const [match, profiles] = [openMatch(REGISTRY[game].engine, record), profilesOf(record.seats)];
      const lines = match.beats
        .flat()
        .flatMap(({ event, viewFor }) => [
          describeEvent(event, profiles) ?? [],
          readTable({ view: viewFor(0), desk: 0, log: [event] }, profiles, { odds: true }),
        ])
        .flat();
      const flawed = [...lines, explainEnd({ view: match.view(null), log: [] }, profiles)].filter((line) =>
        /^$|undefined|null|NaN|\[/.test(line),
      );
      expect(flawed).toEqual([]);
    }
  });
});

test.each([
  ['en', 'potion', 'diploma'],
  ['ja', 'ポーション', '合格証'],
  ['ru', 'зелье', 'диплом'],
])('in %s, a button that leans on its picture names that thing aloud', async (lang, potion, diploma) => {
  await loadLanguage(lang);
  const { usePotion, cancel, take } = abraText().spoken;
  for (const label of [usePotion({ count: 1 }), usePotion({ count: 2 }), cancel]) expect(label).toContain(potion);
  expect(take({ diploma: 7 })).toContain(diploma);
});

test.each([
  ['ru', 'draw', 'тянуть из синей стопки'],
  ['ru', 'potion', 'заглянуть с зельем в синюю стопку'],
  ['tr', 'draw', 'maviden çek'],
])('in %s, the coach’s %s has the pile in its own case', async (lang, action, line) => {
  await loadLanguage(lang);
  expect(abraAdvisor.nameTurn({ facts: { action, pile: 'blue' } })).toBe(line);
});

describe('the results tell', () => {
  const profiles = [
    { name: 'Mei', isYou: true },
    { name: 'Ben', isYou: false },
  ];

  test('which ending a game of Zoo had', () => {
    const explain = (scores, deckSize, loser, log = []) =>
      zooSummary.explainEnd(
        { view: { options: STANDARD.zoo, scores, handSizes: [4, 3], deckSize, history: [{ loser }] }, log },
        profiles,
      );
    expect(explain([4, 32], 50, 1)).toBe('Ben lost a call and hit the limit of 30.');
    expect(explain([29, 4], 2, 0)).toBe('The deck ran too low for another round.');
    expect(explain([4, 32], 50, 1, [{ type: 'called', standIns: [1] }])).toMatch(/^Ben’s bot lost/);
  });

  test('the mark that won a game of Abra', () => {
    const explain = (scores, winners, mark) =>
      abraSummary.explainEnd(
        { view: { options: STANDARD.abra, scores, winners, history: [{ marks: [mark, mark] }] } },
        profiles,
      );
    expect(explain([24, 9], [0], { diploma: 8, cats: 1, feather: 0 })).toBe('Diploma 8 and a cat took you past 22.');
    expect(explain([9, 22], [1], { diploma: 5, cats: 0, feather: 0 })).toBe('Diploma 5 took Ben to 22.');
    expect(explain([9, 30], [1], { diploma: 9, cats: 2, feather: 2 })).toBe(
      'Diploma 9, 2 cats and the feather took Ben past 22.',
    );
    expect(explain([23, 23], [0, 1], {})).toBe('The race to 22 ended in a tie.');
  });
});

test('nightfall names the diplomas that it brings', () => {
  expect(abraWords.describeEvent({ type: 'skyTurned', time: 'night' }, [])).toContain('3, 5, 7, 9, 11');
});
