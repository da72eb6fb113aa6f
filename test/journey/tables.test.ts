import { afterEach, describe, expect, test } from 'vitest';
import { playTable } from '../../scripts/journey/play.ts';
import { levelOf } from '../../src/core/characters.ts';
import { withHabit } from '../../src/core/journey.ts';
import { range } from '../../src/core/lists.ts';
import { LEVELS } from '../../src/core/players.ts';
import { GAME_IDS } from '../../src/core/rules.ts';
import { abraFeats } from '../../src/games/abra/journey/feats.ts';
import { PAGES } from '../../src/games/pages.ts';
import { GAMES } from '../../src/games/registry.ts';
import { LANGUAGES } from '../../src/text/language.ts';
import { loadLanguage } from '../../src/text/messages.ts';

const SEEDS_TRIED = 50;

/** How the stand-in tries for a feat that hardly ever comes by chance. */
const AIMS = {
  sureCalls({ bids, history }, usual) {
    const hasCalledTwice = history.filter(({ caller }) => caller === 0).length >= 2;
    if (!hasCalledTwice && bids.at(-1)?.count >= 4) return 'call';
    return usual === 'call' ? 'draw' : null;
  },
  allOnes({ bids, pile }) {
    if (!pile.some(({ card }) => card === 'unify-count')) return 'play unify-count';
    return bids.at(-1)?.count >= pile.length ? 'call' : null;
  },
};

const took = (seat, diploma) => ({ type: 'took', seat, diploma });
const failed = (seat) => ({ type: 'failed', seat });

afterEach(() => loadLanguage('en'));

describe.each(GAME_IDS)('the journey of %s', async (game) => {
  const tables = PAGES[game].journey;
  const { engine, bots, habits } = GAMES[game];
  const progress = await PAGES[game].progress();
  const [easy, medium] = [await bots.easy(), await bots.medium()];
  const rivals = [...new Set(tables.flatMap((table) => table.rivals))];

  test('goes from one easy rival to a full table of masters, with a new host at each table', () => {
    expect(tables[0].rivals.map(levelOf)).toEqual(['easy']);
    expect(tables.at(-1).rivals.map(levelOf)).toEqual(Array(engine.maxPlayers - 1).fill('master'));
    expect(tables.map(({ host }) => levelOf(host))).toEqual(LEVELS.flatMap((level) => [level, level, level]));
    expect(new Set(tables.map(({ host }) => host)).size).toBe(tables.length);
    for (const table of tables) {
      expect(table.rivals).toContain(table.host);
      expect(new Set(table.rivals).size).toBe(table.rivals.length);
    }
  });

  test.each(LANGUAGES)('has words for every table, feat, habit, rate and trophy in %s', async (lang) => {
    await loadLanguage(lang);
    const text = progress.text();
    const namesOf = (entries) => Object.keys(entries).sort();
    const { sideTables } = PAGES[game];
    expect(text.places).toHaveLength(tables.length + sideTables.length);
    expect(namesOf(text.greetings)).toEqual(sideTables.map(({ host }) => host).sort());
    expect(namesOf(text.feats)).toEqual(tables.flatMap(({ feats }) => feats).sort());
    expect(namesOf(text.habits)).toEqual([...rivals].sort());
    expect(namesOf(await habits())).toEqual([...rivals].sort());
    expect([namesOf(text.rates), namesOf(text.trophies)]).toEqual([
      namesOf(progress.rates),
      namesOf(progress.trophies),
    ]);
  });

  // The rivals keep their habits but play at the quick `medium`. scripts/journey/measure.ts counts feats at their levels.
  test.each(tables.flatMap((table, index) => table.feats.map((feat) => [feat, index + 1, table])))(
    'has its feat %s met in a seeded game at table %i',
    async (feat, _, table) => {
      const standIn = withHabit(engine, medium, AIMS[feat]);
      const isMet = async (seed) =>
        progress.feats[feat](await playTable(game, table, standIn, seed, { level: 'medium' }));
      let seed = 0;
      while (seed < SEEDS_TRIED && !(await isMet(seed))) seed++;
      expect(seed).toBeLessThan(SEEDS_TRIED);
    },
  );

  test('gives no feat away in every game', async () => {
    const games = await Promise.all(
      range(60).map((seed) => playTable(game, tables[1], seed % 2 ? easy : medium, seed)),
    );
    expect(Object.keys(progress.feats).filter((feat) => games.every(progress.feats[feat]))).toEqual([]);
  });

  // At `medium` too, so that what is seen is the habit and not the level.
  test.each(rivals)('has a habit for %s that an onlooker sees nearly every time, or never', async (rival) => {
    const { signs } = await import(`../../scripts/${game}/habit-signs.ts`);
    const [own, usual] = [[], []];
    const onlooker = (who, view, move, usualMove) => {
      if (who !== rival || signs[rival].shows(view, move) === null) return;
      own.push(signs[rival].shows(view, move));
      usual.push(signs[rival].shows(view, usualMove));
    };
    // The stand-ins take turns, since it is the player who sets off many of the habits.
    for (let seed = 0; own.length < 40; seed++)
      await playTable(game, { rivals: [rival] }, seed % 2 ? easy : medium, seed, { onlooker, level: 'medium' });
    const share = (seen) => seen.filter(Boolean).length / seen.length;
    expect(Math.min(share(own), 1 - share(own))).toBeLessThan(0.15);
    expect(own).not.toEqual(usual);
  });
});

// Stars were stored for failing a rival by taking a diploma, which must still meet the feat that has their name.
test.each([
  ['the biggest, which fails a rival', [took(0, 8), failed(1), took(2, 4)], true],
  ['the biggest that is left', [took(1, 8), took(0, 7), failed(2)], true],
  ['a smaller one', [took(0, 7), took(1, 8), failed(2)], false],
  ['the biggest, once every rival has left', [took(1, 4), failed(2), took(0, 8)], false],
  ['none', [failed(0), took(1, 8), failed(2)], false],
])('Abra’s feat of the biggest diploma, for taking %s', (_, leavings, isMet) => {
  const marks = range(3).map((seat) => ({ diploma: leavings.find((event) => event.seat === seat).diploma ?? 0 }));
  const view = { options: {}, history: [{ turns: [], marks }] };
  expect(abraFeats.outgrow({ seat: 0, view, events: [{ type: 'dealt', time: 'day' }, ...leavings] })).toBe(isMet);
});
