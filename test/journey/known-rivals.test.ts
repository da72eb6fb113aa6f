import { expect, test } from 'vitest';
import { journeySave } from '../../src/app/journey.ts';
import { knownRivals } from '../../src/app/known-rivals.ts';
import { addProgress } from '../../src/storage/journey.ts';
import { openTab } from '../app/open-tab.ts';

test('the coach is told a habit only once it is named, and not for the match whose win named it', () => {
  const tab = openTab();
  const { record } = journeySave(tab, 'zoo', 1);
  expect(knownRivals(tab, record)).toEqual([null, { level: 'easy' }]);

  addProgress(tab, 'zoo', { reached: 2, stars: [{ table: 1, name: 'win', at: 1000 }] });
  expect([1000, 1001].map((time) => knownRivals(tab, record, time)[1].habit)).toEqual([undefined, 'frog']);
  const freePlay = { ...record, seats: record.seats.map(({ habit: _, ...seat }) => seat) };
  expect(knownRivals(tab, freePlay)[1]).toEqual({ level: 'easy' });
});
