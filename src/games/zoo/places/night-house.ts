import { scatter, times } from '../../../art/maths.ts';
import { spanning } from '../../../art/places/wall.ts';
import type { Backdrop } from '../../../art/scenery/description.ts';
import { type Light, MIDNIGHT, NOON } from '../../../art/scenery/light.ts';
import { clothPrint } from './parts/cloth-print.ts';
import { felt } from './parts/felt.ts';
import { fireflies } from './props/fireflies.ts';
import { flyingBat } from './props/flying-bat.ts';
import { glowingFungi } from './props/glowing-fungi.ts';
import { hollowTree } from './props/hollow-tree.ts';
import { stalagmite } from './props/stalagmite.ts';

const CRESCENT = 'M2-10A10 10 0 1 0 10 4A8 8 0 0 1 2-10Z';
const GLOOM: Light = {
  ...NOON,
  name: 'gloom',
  sky: ['#1f1450', '#33247c', '#5a42b0'],
  haze: '#33267a',
  white: '#f0eaff',
  lampsLit: true,
};
const [TEAL, ROSE] = [glowingFungi('#4ff0d0'), glowingFungi('#ff8fd8')];

const stalactites = spanning(({ flat }, { across, top, left }) => {
  const points = across(
    58,
    (x, step) => `L${x} ${top + 12}q16 4 24 ${18 + scatter(step, 4) * 44}Q${x + 32} ${top + 16} ${x + 58} ${top + 12}`,
  );
  flat(`M${left - 58} ${top - 9}${points.join('')}V${top - 9}Z`, '#6a58b8');
});

export default {
  name: 'night-house',
  lights: [GLOOM, { ...MIDNIGHT, name: 'deep-gloom', sky: ['#0f0a2c', '#1a1248', '#2c2070'], haze: '#221a5c' }],
  isCovered: true,
  drifters: [
    { sprite: flyingBat, seconds: 70, start: 0.5, level: 0.34 },
    ...times(4, (index) => ({
      sprite: fireflies,
      seconds: 150 + index * 20,
      start: 0.22 + index * 0.19,
      level: 0.36 + (index % 2) * 0.12,
    })),
  ],
  layers: [
    {
      distance: 0.55,
      ground: { colour: '#54449c', rise: 44, length: 340 },
      rows: [{ prop: stalagmite, every: 150, scale: 0.85, variety: 0.9 }],
    },
    {
      distance: 0.26,
      wall: stalactites,
      ground: { colour: '#4a3c94', rise: 22, length: 420 },
      rows: [{ prop: TEAL, every: 190, scale: 0.4, variety: 0.7 }],
    },
    {
      distance: 0.06,
      left: [
        [hollowTree, 70, -2],
        [ROSE, 190, -2, 0.7],
        [TEAL, 360, -2, 0.8],
      ],
      right: [
        [TEAL, 72, -2, 1.6],
        [ROSE, 190, -2],
        [ROSE, 400, -2, 0.6],
      ],
    },
  ],
  table: felt('#544a9c', '#4fd8c0', clothPrint(CRESCENT)),
} satisfies Backdrop;
