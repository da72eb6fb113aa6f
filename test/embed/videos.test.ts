import { expect, test } from 'vitest';
import { STORYBOARDS, shotsOf } from '../../scripts/portal/storyboard.ts';
import { sum } from '../../src/core/lists.ts';

const gameOf = ({ address }) => JSON.parse(Buffer.from(address.split('#match=')[1], 'base64url').toString()).game;

test.each([
  ['thumbnail', 4, 6],
  ['preview', 15, 20],
])('a %s opens on the cover, lasts %i to %i s, and has real moments of just its games', async (kind, least, most) => {
  for (const [only, storyboard] of Object.entries(STORYBOARDS[kind])) {
    const [cover, ...shots] = await shotsOf(storyboard, 'cover', 'site');
    const seconds = sum([cover, ...shots].map((shot) => shot.seconds));
    expect([cover.address, seconds >= least && seconds <= most]).toEqual(['cover', true]);
    expect([...new Set(shots.map(gameOf))]).toEqual(only === 'all' ? ['abra', 'zoo'] : [only]);
  }
});
