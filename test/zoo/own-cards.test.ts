import { expect, test } from 'vitest';
import { openMatch } from '../../src/core/match.ts';
import { zooEngine } from '../../src/games/zoo/engine/index.ts';
import { knownPileCards } from '../../src/games/zoo/scene/pieces.ts';
import { recordOf } from '../browser/helpers/records.ts';

test('a card that a call turns up is never shown as the caller’s own', () => {
  const { beats } = openMatch(
    zooEngine,
    recordOf('zoo', ['human', 'human'], { moves: ['draw', 'claim 1 fox', 'call'] }),
  );
  expect(knownPileCards(beats[2][0].viewFor(0))).toHaveLength(1);
  expect(beats.flat().flatMap(({ viewFor }) => knownPileCards(viewFor(1)))).toEqual([]);
});
