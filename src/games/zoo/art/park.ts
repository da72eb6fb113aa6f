import type { Scenery, Vista } from '../../../art/piece.ts';
import type { Backdrop } from '../../../art/scenery/description.ts';
import { MIDNIGHT, NOON } from '../../../art/scenery/light.ts';
import { acacia } from '../../../art/scenery/props/acacia.ts';
import { bigWheel } from '../../../art/scenery/props/big-wheel.ts';
import { birds } from '../../../art/scenery/props/birds.ts';
import { bush } from '../../../art/scenery/props/bush.ts';
import { cloud } from '../../../art/scenery/props/cloud.ts';
import { elephant } from '../../../art/scenery/props/elephant.ts';
import { fence } from '../../../art/scenery/props/fence.ts';
import { gate } from '../../../art/scenery/props/gate.ts';
import { giraffe } from '../../../art/scenery/props/giraffe.ts';
import { hotAirBalloon } from '../../../art/scenery/props/hot-air-balloon.ts';
import { lantern } from '../../../art/scenery/props/lantern.ts';
import { palm } from '../../../art/scenery/props/palm.ts';
import { pond } from '../../../art/scenery/props/pond.ts';
import { stall } from '../../../art/scenery/props/stall.ts';
import { tree } from '../../../art/scenery/props/tree.ts';
import { sceneryOf } from '../../../art/scenery/scenery.ts';
import { pawTrails } from './paw-trails.ts';

/** The zoo behind a felt table. Night falls for a face-off. */
export const PARK: Backdrop = {
  name: 'park',
  lights: [NOON, MIDNIGHT],
  drifters: [
    { sprite: cloud, seconds: 260, start: 0.56, level: 0.2, scale: 0.6 },
    { sprite: cloud, seconds: 210, start: 0.66, level: 0.44, scale: 0.7 },
    { sprite: cloud, seconds: 170, start: 0.25, level: 0.22, scale: 0.9 },
    { sprite: hotAirBalloon, seconds: 240, start: 0.5, level: 0.36, scale: 0.9 },
    { sprite: birds, seconds: 45, start: 0.36, level: 0.16 },
  ],
  layers: [
    { distance: 0.6, ground: { colour: '#4fb8a8', rise: 84, length: 520 } },
    {
      distance: 0.42,
      ground: { colour: '#6cc96b', rise: 56, length: 640 },
      rows: [{ prop: tree, every: 84, scale: 0.4, variety: 0.9 }],
    },
    { distance: 0.28, left: [[bigWheel, 330, 24]] },
    {
      distance: 0.16,
      ground: { colour: '#a0e066', rise: 38, length: 760 },
      left: [
        [palm, 20, 20, 1.25],
        [tree, 480, 20, 0.8],
      ],
      right: [
        [acacia, 24, 22, 1.05],
        [palm, 424, 20, 0.85],
        [giraffe, 104, 10, 0.95],
        [elephant, 212, 16, 0.9],
        [pond, 340, 16, 0.85],
      ],
    },
    {
      distance: 0.1,
      rows: [{ prop: fence, every: 48, scale: 0.8 }],
      left: [
        [gate, 112, -2],
        [stall, 228, -2, 0.8],
        [bush, 10, -3],
        [lantern, 410, -2, 0.9],
        [bush, 444, -3, 0.8],
      ],
      right: [
        [bush, 30, -3],
        [lantern, 500, -2, 0.9],
        [bush, 466, -3, 0.8],
      ],
    },
  ],
  table: { cloth: ['#237d52', '#186342', '#0f452e'], rim: '#d9924d', motif: pawTrails },
};

export const park = (vista: Vista): Scenery => sceneryOf(PARK, vista);
