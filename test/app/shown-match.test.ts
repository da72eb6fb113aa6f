import { expect, test } from 'vitest';
import { matchToShow } from '../../src/app/online/shown-match.ts';
import { store } from '../../src/core/store.ts';

test('someone who sits out a cup’s next match goes on to watch it, and someone without a place keeps their results', () => {
  const shown = { number: 1, mine: [0], record: store({}) };
  const latest = { number: 2, mine: [], record: store(null) };
  const shownTo = (me) =>
    matchToShow({ table: { me, phase: 'playing', matchNumber: 2 }, latest, shown, resultsLeft: 0 });
  expect([shownTo(5), shownTo(null)]).toEqual([latest, shown]);
});
