import { afterEach, describe, expect, test } from 'vitest';
import { openMatch } from '../../src/core/match.ts';
import * as abraWords from '../../src/games/abra/describe.ts';
import { GAMES as REGISTRY } from '../../src/games/registry.ts';
import { zooAdvisor } from '../../src/games/zoo/advisor.ts';
import * as zooWords from '../../src/games/zoo/describe.ts';
import { LANGUAGES } from '../../src/text/catalogue.ts';
import { loadLanguage } from '../../src/text/load-language.ts';
import { profilesOf } from '../../src/ui/profiles.ts';
import { finished, GAMES, recordOf } from '../browser/helpers/records.ts';

const WORDS = { abra: abraWords, zoo: zooWords };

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
          readTable({ view: viewFor(0), desk: 0 }, profiles),
        ])
        .flat();
      const flawed = [...lines, explainEnd(match.view(null), profiles)].filter((line) =>
        /^$|undefined|null|NaN|\[/.test(line),
      );
      expect(flawed).toEqual([]);
    }
  });
});

test('the results say which of its two endings a game of Zoo had', () => {
  const [handSizes, profiles] = [
    [4, 3],
    [{ name: 'Mei' }, { name: 'Ben' }],
  ];
  expect(zooWords.explainEnd({ scores: [4, 30], handSizes, deckSize: 50, history: [] }, profiles)).toMatch(
    /^Ben reached 30/,
  );
  expect(zooWords.explainEnd({ scores: [29, 4], handSizes, deckSize: 2, history: [] }, profiles)).toMatch(
    /^The deck ran too low/,
  );
});

test('nightfall names the diplomas that it brings', () => {
  expect(abraWords.describeEvent({ type: 'skyTurned', time: 'night' }, [])).toContain('3, 5, 7, 9, 11');
});

test('a mistaken call is not excused by a risk that nobody weighed', () => {
  const call = { moves: ['call'], facts: { reason: 'cornered', lastTrue: 0.9, stake: 3 } };
  expect(zooAdvisor.reasonFor(call)).toContain('going higher is no safer');
  expect(zooAdvisor.faultOf(call)).toBe('the claim that you called is true about 9 times in 10');
});
