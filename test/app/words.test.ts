import { afterEach, describe, expect, test } from 'vitest';
import { openMatch } from '../../src/core/match.ts';
import * as abraWords from '../../src/games/abra/words.ts';
import { ENGINES } from '../../src/games/engines.ts';
import { zooTutor } from '../../src/games/zoo/tutor.ts';
import * as zooWords from '../../src/games/zoo/words.ts';
import { LANGUAGES, language } from '../../src/text/catalogue.ts';
import { guestsOf } from '../../src/ui/guests.ts';
import { finished, GAMES, recordOf } from '../browser/helpers/records.ts';

const WORDS = { abra: abraWords, zoo: zooWords };

afterEach(() => language.set('en'));

describe.each(LANGUAGES)('in %s', (lang) => {
  test.each(GAMES)('every event, table and ending of %s reads as whole sentences', (game) => {
    language.set(lang);
    const { describeEvent, readTable, explainEnd } = WORDS[game];
    for (const seed of [1, 2, 3]) {
      const record = finished(recordOf(game, ['human', 'easy', 'master'], { seed }));
      const [match, guests] = [openMatch(ENGINES[game], record), guestsOf(record.seats)];
      const lines = match.beats
        .flat()
        .flatMap(({ event, viewFor }) => [
          describeEvent(event, guests) ?? [],
          readTable({ view: viewFor(0), desk: 0 }, guests),
        ])
        .flat();
      const flawed = [...lines, explainEnd(match.view(null), guests)].filter((line) =>
        /^$|undefined|null|NaN|\[/.test(line),
      );
      expect(flawed).toEqual([]);
    }
  });
});

test('the results say which of its two endings a game of Zoo had', () => {
  const [handSizes, guests] = [
    [4, 3],
    [{ name: 'Mei' }, { name: 'Ben' }],
  ];
  expect(zooWords.explainEnd({ scores: [4, 30], handSizes, deckSize: 50 }, guests)).toMatch(/^Ben reached 30/);
  expect(zooWords.explainEnd({ scores: [29, 4], handSizes, deckSize: 2 }, guests)).toMatch(/^The deck ran too low/);
});

test('nightfall names the diplomas that it brings', () => {
  expect(abraWords.describeEvent({ type: 'skyTurned', time: 'night' }, [])).toContain('3, 5, 7, 9, 11');
});

test('a mistaken call is not excused by a risk that nobody weighed', () => {
  const call = { moves: ['call'], facts: { reason: 'cornered', lastTrue: 0.9, stake: 3 } };
  expect(zooTutor.reasonFor(call)).toContain('a raise is risky too');
  expect(zooTutor.reasonFor(call, true)).toBe('the claim was an estimated 90% likely to be true');
});
