import { expect, test } from 'vitest';
import { placesOf } from '../../src/core/ranking.ts';
import { GAMES } from '../../src/games/registry.ts';

test('equal scores share a place, and each game ranks its own way up', () => {
  expect(placesOf([3, 7, 3, 0], GAMES.abra.compareScores)).toEqual([2, 1, 2, 4]);
  expect(placesOf([3, 7, 3, 0], GAMES.zoo.compareScores)).toEqual([2, 4, 2, 1]);
});
