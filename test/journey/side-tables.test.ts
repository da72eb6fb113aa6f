import { describe, expect, test, vi } from 'vitest';
import { countMatch } from '../../src/app/finish-match.ts';
import { allTables, habitNamedAt, journeySave, lastOpenTable, nextTable } from '../../src/app/journey.ts';
import { creditEarlierMatches, creditMatch } from '../../src/app/progress/credit.ts';
import { habitsSeenIn } from '../../src/app/progress/habits-seen.ts';
import { hintCost } from '../../src/app/progress/hint-cost.ts';
import { numberedSideTables, openSideTables } from '../../src/app/progress/side-tables.ts';
import { withHabit } from '../../src/core/journey.ts';
import { openMatch } from '../../src/core/match.ts';
import { houseRules } from '../../src/core/options.ts';
import { seededRandom } from '../../src/core/random.ts';
import { GAME_IDS, rulesOf } from '../../src/core/rules.ts';
import { PAGES } from '../../src/games/pages.ts';
import { GAMES } from '../../src/games/registry.ts';
import { layOutMap } from '../../src/screens/progress/map-plan.ts';
import { addProgress, journeyProgress } from '../../src/storage/journey.ts';
import { readSave, writeSave } from '../../src/storage/saves.ts';
import { earnedTrophies } from '../../src/storage/trophies.ts';
import { openTab } from '../app/open-tab.ts';

/** The first seeded match at a table that ends as wanted. All play like `medium`, and the player as `own` bends it. */
async function playedAt(tab, game, number, isWon, own) {
  const { engine, bots, habits } = GAMES[game];
  const [rules, medium, known] = [rulesOf(engine), await bots.medium(), await habits()];
  const save = journeySave(tab, game, number);
  const { seats, options } = save.record;
  for (let seed = 0; ; seed++) {
    const [moves, random] = [[], seededRandom(seed)];
    let { state } = rules.start({ players: seats.length, seed, options });
    for (let seat = state.toAct; seat !== null; seat = state.toAct) {
      const bot = withHabit(engine, medium, seat === 0 ? own : known[seats[seat].face]);
      moves.push(bot(rules.view(state, seat), random));
      ({ state } = rules.apply(state, moves.at(-1)));
    }
    if (state.winners.includes(0) === isWon) return { ...save, over: true, record: { ...save.record, seed, moves } };
  }
}

describe.each(GAME_IDS)('the side tables of %s', (game) => {
  const sideTables = numberedSideTables(game);
  const [first] = sideTables;

  test('are six or more, each with one house rule of its own, and between them have every option', () => {
    const { options: schema } = GAMES[game].engine;
    const rules = sideTables.map(({ options }) => Object.entries(houseRules(schema, options)));
    expect(rules.map((each) => each.length)).toEqual(sideTables.map(() => 1));
    expect(new Set(rules.map(String)).size).toBeGreaterThanOrEqual(Math.max(6, sideTables.length));
    expect(new Set(rules.map(([[name]]) => name))).toEqual(new Set(Object.keys(schema)));
  });

  test('seat rivals whom the twelve do not, and leave those under the standard rules', () => {
    const regulars = PAGES[game].journey.flatMap(({ rivals }) => rivals);
    expect(sideTables.flatMap(({ rivals }) => rivals).filter((rival) => regulars.includes(rival))).toEqual([]);
    const formats = allTables(game).map((_, index) => journeySave(openTab(), game, index + 1).record.format);
    expect(formats).toEqual([...Array(12).fill(1), ...sideTables.map(() => 2)]);
  });

  test('open with a win at their table, give one star, and do not move the journey', async () => {
    const tab = openTab();
    addProgress(tab, game, { reached: first.after, stars: [] });
    expect(openSideTables(tab, game)).toEqual([]);
    addProgress(tab, game, { reached: first.after + 1, stars: [] });
    expect(openSideTables(tab, game)).toEqual([first]);

    const save = await playedAt(tab, game, first.number, true);
    writeSave(tab, save);
    expect(readSave(tab, save.id).record.options).toEqual(first.options);
    expect(hintCost(tab, save)).toBeNull();
    await creditMatch(tab, save);
    expect(journeyProgress(tab, game).stars).toEqual([{ table: first.number, name: 'win', at: save.savedAt }]);
    expect([nextTable(tab, game), lastOpenTable(tab, game)]).toEqual([first.after + 1, first.after + 1]);
  });

  test.each([
    [340, 290],
    [370, 500],
    [470, 380],
    [820, 640],
  ])('each have room of their own on a map of %ix%i', (width, height) => {
    const forks = sideTables.map(({ after }) => after - 1);
    const { stops, sideStops, stopSize } = layOutMap(width, height, 12, forks);
    for (const side of sideStops) {
      const gaps = [...stops, ...sideStops].flatMap((other) =>
        other === side ? [] : Math.hypot(other.x - side.x, other.y - side.y),
      );
      expect(Math.min(...gaps)).toBeGreaterThan(stopSize);
    }
  });
});

describe('a habit', () => {
  const beginningWith = (pile) => (view) => (view.apprentices[0].cards.length === 0 ? `draw ${pile}` : null);

  test('is named by a lost match in which it showed, and keeps its first date', async () => {
    const tab = openTab();
    const save = await playedAt(tab, 'abra', 1, false, beginningWith('green'));
    await creditMatch(tab, save);
    await creditMatch(tab, { ...save, savedAt: save.savedAt + 1 });
    expect(habitNamedAt(tab, 'abra', 'frog')).toBe(save.savedAt);
    expect(habitNamedAt(tab, 'zoo', 'frog')).toBe(Infinity);
  });

  test('that could not be fetched is named later, and holds up no star or trophy', async () => {
    const tab = openTab();
    const lost = writeSave(tab, await playedAt(tab, 'abra', 1, false, beginningWith('green')));
    const won = await playedAt(tab, 'abra', 2, true);
    const offline = vi.spyOn(GAMES.abra, 'habits').mockRejectedValue(new Error('offline'));
    for (const save of [lost, won]) await expect(creditMatch(tab, save)).rejects.toThrow('offline');
    offline.mockRestore();
    expect(journeyProgress(tab, 'abra').stars).toContainEqual({ table: 2, name: 'win', at: won.savedAt });
    expect(earnedTrophies(tab).firstWin).toBe(won.savedAt);
    expect(journeyProgress(tab, 'abra').habitsSeen).toBeUndefined();
    await creditEarlierMatches(tab);
    expect(journeyProgress(tab, 'abra').habitsSeen).toEqual({ frog: lost.savedAt });
  });

  test('is found in the one replay that credits its match', async () => {
    const tab = openTab();
    const save = await playedAt(tab, 'abra', 1, false, beginningWith('green'));
    countMatch(tab, save);
    const deals = vi.spyOn(GAMES.abra.engine, 'open');
    await creditMatch(tab, save);
    expect([deals.mock.calls.length, habitNamedAt(tab, 'abra', 'frog')]).toEqual([1, save.savedAt]);
    deals.mockRestore();
  });

  test('stays unnamed after a loss in which nothing set it off', async () => {
    const tab = openTab();
    await creditMatch(tab, await playedAt(tab, 'abra', 1, false, beginningWith('yellow')));
    expect(habitNamedAt(tab, 'abra', 'frog')).toBe(Infinity);
  });

  test('is seen in each of Zoo’s rivals at a table', async () => {
    const { record } = await playedAt(openTab(), 'zoo', 3, false);
    expect((await habitsSeenIn(openMatch(GAMES.zoo.engine, record))).sort()).toEqual(['chick', 'hamster', 'monkey']);
  });
});
