import { describe, expect, test } from 'vitest';
import { evenMatchSave } from '../../src/app/even-match.ts';
import { isJourneyDone, lastOpenTable, placeOf } from '../../src/app/journey.ts';
import { ratingOf, stepOf } from '../../src/app/progress/rating.ts';
import { awardTrophies } from '../../src/app/progress/trophies.ts';
import { evenRivals } from '../../src/core/even-rivals.ts';
import { range } from '../../src/core/lists.ts';
import { parseRecord } from '../../src/core/parse-record.ts';
import { LEVELS } from '../../src/core/players.ts';
import { seededRandom } from '../../src/core/random.ts';
import { expectedShare, firstRating, isUnsure, ratingAfter } from '../../src/core/rating.ts';
import { scaleOf } from '../../src/games/rating-scales.ts';
import { GAMES as MANIFESTS } from '../../src/games/registry.ts';
import { landmark } from '../../src/screens/progress/rating.tsx';
import { allEntries, importEntries } from '../../src/storage/backup.ts';
import { addProgress } from '../../src/storage/journey.ts';
import { countAsLeft, countResult, resultsOf } from '../../src/storage/statistics.ts';
import { earnedTrophies } from '../../src/storage/trophies.ts';
import { openTab } from '../app/open-tab.ts';
import { GAMES, recordOf } from '../browser/helpers/records.ts';

/** A finished match of Zoo, whose seed is also its time. */
const saveOf = (seed, players, label = {}, rest = {}) => ({
  id: `match-${seed}`,
  savedAt: seed,
  over: true,
  origin: 'table',
  record: recordOf('zoo', players, { seed, ...rest }),
  ...label,
});

function tabWith(...matches) {
  const page = openTab();
  for (const [save, winners] of matches) countResult(page, save, winners);
  return page;
}

const pointsIn = (page) => ratingOf(page, 'zoo').rating.value;
const pointsAfter = (players, winners) => pointsIn(tabWith([saveOf(1, players), winners]));
const DUEL = ['human', 'hard'];

describe.each(GAMES)('in %s', (game) => {
  const [scale, { maxPlayers }] = [scaleOf(game), MANIFESTS[game].engine];

  test('a win never lowers the rating, and a loss never raises it', () => {
    const random = seededRandom(1);
    for (const _ of range(500)) {
      const rivals = range(1 + Math.floor(random() * (maxPlayers - 1))).map(() => LEVELS[Math.floor(random() * 4)]);
      const rating = { value: 100 + random() * 2500, doubt: 50 + random() * 250 };
      const [lost, shared, won] = [0, 1 / 3, 1].map((share) => ratingAfter(scale, rating, { rivals, share }).value);
      expect(lost <= rating.value && rating.value <= shared && shared <= won && rating.value < won).toBe(true);
    }
  });

  test('every rating among the bots’ has an even match, and one beyond them gets the nearest level', () => {
    const random = seededRandom(2);
    for (let value = scale.bots.easy; value <= scale.bots.master; value += 5) {
      const rivals = evenRivals(scale, value, maxPlayers, random);
      expect(rivals.length).toBeLessThan(maxPlayers);
      expect(Math.abs(expectedShare(scale, value, rivals) - 1 / (rivals.length + 1))).toBeLessThan(0.1);
    }
    expect(new Set(evenRivals(scale, 300, maxPlayers, random))).toEqual(new Set(['easy']));
    expect(new Set(evenRivals(scale, 2500, maxPlayers, random))).toEqual(new Set(['master']));
  });

  test('even matches find a player’s strength, and the rating becomes sure', () => {
    const random = seededRandom(3);
    let rating = firstRating(scale);
    expect(isUnsure(rating)).toBe(true);
    for (const _ of range(100)) {
      const rivals = evenRivals(scale, rating.value, maxPlayers, random);
      const share = Number(random() < expectedShare(scale, scale.bots.hard, rivals));
      rating = ratingAfter(scale, rating, { rivals, share });
    }
    expect(isUnsure(rating)).toBe(false);
    expect(Math.abs(rating.value - scale.bots.hard)).toBeLessThan(2 * rating.doubt);
  });
});

test('a win counts for more against stronger rivals, from a worse seat, and when fewer share it', () => {
  expect(pointsAfter(DUEL, [0])).toBeGreaterThan(pointsAfter(['human', 'easy'], [0]));
  expect(pointsAfter(['human', 'easy', 'hard'], [0])).toBeGreaterThan(pointsAfter(['human', 'hard', 'easy'], [0]));
  expect(pointsAfter(['hard', 'human', 'easy'], [1])).toBe(pointsAfter(['human', 'easy', 'hard'], [0]));
  const four = ['human', 'easy', 'easy', 'easy'];
  expect(pointsAfter(four, [0, 1])).toBeGreaterThan(pointsAfter(four, [0, 1, 2]));
});

test('a result of the last release is rated by the seats in its key', () => {
  const text = '{"format":1,"game":"zoo","against":"hard","outcome":"won","at":5}';
  const page = openTab({ 'abra-zoo:result:zoo-77-301': text });
  expect(pointsIn(page)).toBe(pointsAfter(['hard', 'human', 'easy'], [1]));
  expect(ratingOf(page, 'abra').steps).toEqual([]);
});

test.each([
  ['a journey’s table', saveOf(1, DUEL, { journeyTable: 7 })],
  ['a daily deal', saveOf(1, DUEL, { origin: 'daily', day: '2027-01-01' })],
  ['a challenge', saveOf(1, DUEL, { toBeat: 3 })],
  ['an online match against bots', saveOf(1, DUEL, { id: 'online-A-1', origin: 'online', mine: [0] }, { deal: {} })],
])('%s is rated', (_, save) => expect(pointsIn(tabWith([save, [0]]))).toBe(pointsAfter(DUEL, [0])));

test.each([
  ['a hinted match', saveOf(1, DUEL, { hinted: true })],
  ['a house rule', saveOf(1, DUEL, {}, { options: { limit: 12 } })],
  ['a lesson', saveOf(1, DUEL, { origin: 'lesson', journeyTable: 1 }, { deal: {} })],
  ['a fixed deal', saveOf(1, DUEL, {}, { deal: {} })],
  ['a retry', saveOf(1, DUEL, { origin: 'retry' })],
  ['a daily deal that was seen', saveOf(1, DUEL, { origin: 'daily', seen: true })],
  ['pass-and-play', saveOf(1, ['human', 'hard', 'human'])],
  ['a match with people', saveOf(1, ['human', 'hard', 'human'], { id: 'online-A-1', origin: 'online', mine: [0] })],
])('%s is not rated', (_, save) => expect(ratingOf(tabWith([save, [0]]), 'zoo').steps).toEqual([]));

test('an online match that was left, or in which a stand-in moved, is not rated', () => {
  const [page, save] = [openTab(), saveOf(1, DUEL, { id: 'online-A-1', origin: 'online', mine: [0] })];
  countAsLeft(page, 'online-A-2', save.record);
  countResult(page, save, [0], [{ own: 20, standIn: 1 }]);
  expect([resultsOf(page, 'zoo').length, ratingOf(page, 'zoo').steps]).toEqual([2, []]);
});

test('a match keeps the change that it made, and a second try at its deal makes none', () => {
  const [first, second, again] = [saveOf(1, DUEL), saveOf(2, DUEL), saveOf(1, DUEL, { savedAt: 3 })];
  const page = tabWith([first, [0]], [second, [1]], [again, [0]]);
  const { steps } = ratingOf(page, 'zoo');
  expect([first, second, again].map((save) => stepOf(page, save, steps))).toEqual([...steps, undefined]);
  expect([steps[0].before.value, steps[0].after.value]).toEqual([1000, pointsAfter(DUEL, [0])]);
});

test('two browsers agree whichever imports the other, though matches end at the same time', () => {
  const shared = [saveOf(4, ['human', 'easy', 'easy', 'hard']), [0, 1, 2]];
  const tabs = [
    tabWith([saveOf(1, DUEL), [0]], [saveOf(3, DUEL), [1]], shared),
    tabWith([saveOf(2, ['easy', 'human'], { savedAt: 3 }), [1]], [saveOf(1, DUEL, { savedAt: 9 }), [1]], shared),
  ];
  // The second copy has been through a release that drops the fields which it does not know.
  const key = 'result:zoo-4-0113';
  tabs[1].write(key, JSON.stringify({ ...JSON.parse(tabs[1].read(key)), winners: undefined }));
  const exported = tabs.map(allEntries);
  importEntries(tabs[0], exported[1]);
  importEntries(tabs[1], exported[0]);
  expect(ratingOf(tabs[0], 'zoo').steps).toHaveLength(4);
  expect(ratingOf(tabs[1], 'zoo')).toEqual(ratingOf(tabs[0], 'zoo'));
});

test('a win with a house rule is a win, but gives no head start and no trophy for skill', async () => {
  const page = tabWith([saveOf(1, DUEL, {}, { options: { limit: 10 } }), [0]]);
  await awardTrophies(page, 1);
  expect([lastOpenTable(page, 'zoo'), earnedTrophies(page)]).toEqual([1, { firstWin: 1 }]);
});

test('the journey is done when each of its twelve tables is won', () => {
  const page = openTab();
  const win = (table) => addProgress(page, 'zoo', { reached: 13, stars: [{ table, name: 'win', at: 1 }] });
  for (const index of range(11)) win(index + 2);
  expect(isJourneyDone(page, 'zoo')).toBe(false);
  win(1);
  expect([isJourneyDone(page, 'zoo'), isJourneyDone(page, 'abra')]).toEqual([true, false]);
});

test.each(GAMES)('even matches of %s stay until they are played, and then vary', (game) => {
  const page = tabWith([saveOf(1, DUEL, {}, { game }), [1]]);
  const tableOf = (save) => ({ place: placeOf(save), seats: save.record.seats, options: save.record.options });
  const tables = range(16).map((index) => {
    const save = { ...evenMatchSave(page, game), savedAt: index + 2 };
    const again = evenMatchSave(page, game);
    expect(tableOf(again)).toEqual(tableOf(save));
    expect(parseRecord(save.record)).toEqual(save.record);
    const seat = save.record.seats.findIndex(({ player }) => player === 'human');
    countResult(page, { ...save, record: { ...save.record, seed: index + 2 } }, [index % 3 === 0 ? seat : seat ^ 1]);
    return { ...tableOf(save), seat };
  });
  const kindsOf = (read) => new Set(tables.flatMap(read)).size;
  expect(kindsOf(({ place }) => place)).toBe(16);
  expect(kindsOf(({ seats }) => seats.length)).toBeGreaterThan(2);
  const rules = tables.flatMap(({ options }) => (options ? JSON.stringify(Object.entries(options)) : []));
  expect(tables.map(({ options = {} }) => Object.keys(options).length).join('')).toBe('0001000100010001');
  expect([new Set(rules).size, ratingOf(page, game).steps.length]).toEqual([4, 1 + 12]);
  const seatsBoth = ({ seats }) => ['hamster', 'penguin'].every((alike) => seats.some(({ face }) => face === alike));
  expect(tables.filter(seatsBoth)).toEqual([]);
  expect(kindsOf(({ seat }) => seat)).toBeGreaterThan(2);
  expect(kindsOf(({ seats }) => seats.map(({ name }) => name))).toBeGreaterThan(8);
});

test('only a settled rating is said to have caught up with a level', () => {
  const lineAt = (doubt) => landmark('abra', { value: 1450, doubt }, { value: 1400, doubt });
  expect([lineAt(50), lineAt(250)]).toEqual([
    'You have caught up with Hard bots!',
    'Next to reach: Master bots, at 1500',
  ]);
});
