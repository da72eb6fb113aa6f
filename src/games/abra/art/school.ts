import type { Scenery, Vista } from '../../../art/piece.ts';
import type { Backdrop } from '../../../art/scenery/description.ts';
import { bridge } from '../../../art/scenery/props/bridge.ts';
import { broomRider } from '../../../art/scenery/props/broom-rider.ts';
import { bush } from '../../../art/scenery/props/bush.ts';
import { castle } from '../../../art/scenery/props/castle.ts';
import { cloud } from '../../../art/scenery/props/cloud.ts';
import { lantern } from '../../../art/scenery/props/lantern.ts';
import { mountain } from '../../../art/scenery/props/mountain.ts';
import { observatory } from '../../../art/scenery/props/observatory.ts';
import { pine } from '../../../art/scenery/props/pine.ts';
import { toadstool } from '../../../art/scenery/props/toadstool.ts';
import { tower } from '../../../art/scenery/props/tower.ts';
import { tree } from '../../../art/scenery/props/tree.ts';
import { sceneryOf } from '../../../art/scenery/scenery.ts';
import { LIGHTS } from './daylight.ts';
import { summoningCircle } from './summoning-circle.ts';

/** The wizard school behind a velvet table. */
export const SCHOOL: Backdrop = {
  name: 'school',
  lights: LIGHTS,
  drifters: [
    { sprite: cloud, seconds: 260, start: 0.6, level: 0.2, scale: 0.6 },
    { sprite: cloud, seconds: 210, start: 0.9, level: 0.22, scale: 0.7 },
    { sprite: cloud, seconds: 170, start: 0.29, level: 0.3, scale: 0.9 },
    { sprite: broomRider, seconds: 44, start: 0.5, level: 0.34, scale: 0.8 },
  ],
  layers: [
    { distance: 0.58, rows: [{ prop: mountain, every: 170, scale: 1.15, variety: 0.6 }] },
    {
      distance: 0.42,
      ground: { colour: '#4fb890', rise: 42, length: 430 },
      rows: [{ prop: pine, every: 44, scale: 0.42, variety: 1 }],
    },
    {
      distance: 0.18,
      ground: { colour: '#7fd46b', rise: 24, length: 560 },
      left: [
        [pine, 262, 14, 0.95],
        [castle, 140, 12],
        [tree, 420, 12, 0.75],
        [pine, 462, 10, 0.7],
      ],
      right: [
        [bridge, 160, 12],
        [observatory, 78, 12],
        [tower, 238, 12, 0.9],
        [pine, 380, 12, 0.9],
        [pine, 420, 10, 0.65],
      ],
    },
    {
      distance: 0.08,
      left: [
        [pine, 8, -6, 1.3],
        [bush, 52, -3, 0.85],
        [toadstool, 226, -1, 0.8],
        [lantern, 296, -2, 0.9],
        [bush, 330, -3, 0.75],
      ],
      right: [
        [pine, 12, -6, 1.45],
        [bush, 130, -3, 0.85],
        [toadstool, 170, -1, 0.7],
        [lantern, 310, -2, 0.9],
        [toadstool, 460, -1, 0.8],
      ],
    },
  ],
  table: { cloth: ['#6a3db5', '#522a96', '#371b6e'], rim: '#ffc94d', motif: summoningCircle },
};

export const school = (vista: Vista): Scenery => sceneryOf(SCHOOL, vista);
