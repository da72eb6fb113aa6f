import { expect, test } from 'vitest';
import { visit } from '../app/fake-storage.ts';

test('the coach is told a habit only once it is named, and not for the match whose win named it', async () => {
  await visit();
  const { journeySave } = await import('../../src/app/journey.ts');
  const { knownRivals } = await import('../../src/app/known-rivals.ts');
  const { addProgress } = await import('../../src/storage/journey.ts');
  const { record } = journeySave('zoo', 1);
  expect(knownRivals(record)).toEqual([null, { level: 'easy' }]);

  addProgress('zoo', { reached: 2, stars: [{ table: 1, name: 'win', at: 1000 }] });
  expect([1000, 1001].map((time) => knownRivals(record, time)[1].habit)).toEqual([undefined, 'frog']);
  const freePlay = { ...record, seats: record.seats.map(({ habit: _, ...seat }) => seat) };
  expect(knownRivals(freePlay)[1]).toEqual({ level: 'easy' });
});
