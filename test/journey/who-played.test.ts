import { expect, test } from 'vitest';
import { creditMatch } from '../../src/app/progress/credit.ts';
import { authorshipOf } from '../../src/core/authorship.ts';
import { range } from '../../src/core/lists.ts';
import { parseRecord } from '../../src/core/parse-record.ts';
import { recordUpTo, writeRecord } from '../../src/core/record.ts';
import { Refusal } from '../../src/core/refusal.ts';
import { GAMES } from '../../src/games/registry.ts';
import { headline, standInNote } from '../../src/screens/results/headline.ts';
import { countAsLeft, forgetLeft, resultsOf } from '../../src/storage/statistics.ts';
import { earnedTrophies } from '../../src/storage/trophies.ts';
import { profilesOf } from '../../src/ui/profiles.ts';
import { openTab } from '../app/open-tab.ts';
import { finished, recordOf, stateOf } from '../browser/helpers/records.ts';

const won = range(40)
  .map((seed) => finished(recordOf('abra', ['human', 'hard'], { seed })))
  .find((record) => stateOf(record).winners.join() === '0');
const ownPlaces = range(won.moves.length).filter((place) => stateOf(recordUpTo(won, place)).toAct === 0);
const withStandIn = (count) => ({ ...won, standIns: ownPlaces.slice(0, count) });
const online = (record) => ({ id: 'online-A-1', savedAt: 5, over: true, origin: 'online', mine: [0], record });

function shownFor(record, mine) {
  const authorship = authorshipOf(GAMES.abra.engine, record);
  return [headline(profilesOf(record.seats, mine), [0], authorship), standInNote(authorship[mine[0]])];
}

test('a record keeps a stand-in’s moves in format 1, and loses the marks of moves that are cut off', () => {
  const record = withStandIn(3);
  expect(parseRecord(JSON.parse(writeRecord(record)))).toEqual({ ...record, format: 1 });
  expect(recordUpTo(record, ownPlaces[1]).standIns).toEqual([0]);
  expect(() => parseRecord({ ...record, standIns: [-1] })).toThrow(new Refusal('standIns'));
});

test('someone who touched nothing gets no win, figure or trophy, and the results say who played', async () => {
  const [page, record] = [openTab(), withStandIn(Infinity)];
  await creditMatch(page, online(record));
  expect(resultsOf(page, 'abra')).toMatchObject([{ outcome: 'left' }]);
  expect([resultsOf(page, 'abra')[0].figures, earnedTrophies(page)]).toEqual([{}, {}]);
  expect(shownFor(record, [0])).toEqual([
    'A bot wins in your seat',
    'A bot made all of your moves, so this match counts as left.',
  ]);
  expect(shownFor(record, [])).toEqual([expect.stringMatching(/^A bot wins in .+’s seat$/), null]);
});

test('a win with one move by a stand-in is a win, but earns no trophy for skill', async () => {
  const [page, record] = [openTab(), withStandIn(1)];
  await creditMatch(page, online(record));
  expect(Object.keys(earnedTrophies(page))).toEqual(['firstWin']);
  expect(shownFor(record, [0])).toEqual(['You win!', `A bot made 1 of your ${ownPlaces.length} moves.`]);
});

test('an online match counts as left until its end is seen, and not at all if it is called off', async () => {
  const page = openTab();
  const outcomes = () => resultsOf(page, 'abra').map(({ outcome }) => outcome);
  countAsLeft(page, 'online-A-1', won);
  expect(outcomes()).toEqual(['left']);
  forgetLeft(page, 'online-A-1', won);
  expect(outcomes()).toEqual([]);
  countAsLeft(page, 'online-A-1', won);
  await creditMatch(page, online(won));
  countAsLeft(page, 'online-A-1', won);
  forgetLeft(page, 'online-A-1', won);
  expect(outcomes()).toEqual(['won']);
});
