import { expect, test } from 'vitest';
import { isLastPlace, placesOf } from '../../src/core/ranking.ts';
import { GAMES } from '../../src/games/registry.ts';

test('equal scores share a place, and each game ranks its own way up', () => {
  expect(placesOf([3, 7, 3, 0], GAMES.abra.compareScores)).toEqual([2, 1, 2, 4]);
  expect(placesOf([3, 7, 3, 0], GAMES.zoo.compareScores)).toEqual([2, 4, 2, 1]);
});

test('the last place may be shared, unless everyone shares the first', () => {
  const last = (places) => places.map((place) => isLastPlace(place, places));
  expect(last([2, 1, 3])).toEqual([false, false, true]);
  expect(last([2, 1, 2])).toEqual([true, false, true]);
  expect(last([1, 1])).toEqual([false, false]);
});
