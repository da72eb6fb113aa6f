import { afterEach, describe, expect, test } from 'vitest';
import { openMatch } from '../../src/core/match.ts';
import * as abraWords from '../../src/games/abra/describe.ts';
import { GAMES as REGISTRY } from '../../src/games/registry.ts';
import * as zooWords from '../../src/games/zoo/describe.ts';
import { LANGUAGES } from '../../src/text/language.ts';
import { loadLanguage } from '../../src/text/messages.ts';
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

describe('the results tell', () => {
  const profiles = [
    { name: 'Mei', isYou: true },
    { name: 'Ben', isYou: false },
  ];

  test('the call that decided a game of Zoo, and which ending it had', () => {
    const call = { bids: [{ seat: 0, count: 6, animal: 'fox' }], pile: Array(7), caller: 1 };
    const explain = (scores, deckSize, verdict, log = []) =>
      zooWords.explainEnd(
        { view: { scores, handSizes: [4, 3], deckSize, history: [{ ...call, ...verdict }] }, log },
        profiles,
      );
    expect(explain([4, 32], 50, { count: 8, loser: 1 })).toBe(
      'Ben called your 6 foxes, and the pile held 8. Ben took 7 cards and reached 32. The fewest penalty cards win.',
    );
    expect(explain([29, 4], 2, { count: 5, loser: 0 })).toContain(
      'held 5. You took 7 cards, and the deck ran too low.',
    );
    const byStandIn = [{ type: 'called', standIns: [1] }];
    expect(explain([4, 32], 50, { count: 8, loser: 1 }, byStandIn)).toMatch(/^Ben’s bot called your/);
  });

  test('the marks that decided a game of Abra', () => {
    const history = [
      [9, 9],
      [13, 0],
    ].map((totals) => ({ marks: totals.map((total) => ({ total })) }));
    expect(abraWords.explainEnd({ view: { exam: 2, history } }, profiles)).toBe(
      'Exam 2 decided the race to 22: Mei +13, Ben +0.',
    );
  });
});

test('nightfall names the diplomas that it brings', () => {
  expect(abraWords.describeEvent({ type: 'skyTurned', time: 'night' }, [])).toContain('3, 5, 7, 9, 11');
});
