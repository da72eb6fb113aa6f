import { scatter, times, wave } from '../../../art/maths.ts';
import { spanning } from '../../../art/places/wall.ts';
import { GOLD, PUPIL, RED, VIOLET, WOOD } from '../../../art/scenery/colours.ts';
import type { Backdrop } from '../../../art/scenery/description.ts';
import { arch } from '../../../art/scenery/outlines.ts';
import type { Prop } from '../../../art/scenery/prop.ts';
import { lantern } from '../../../art/scenery/props/lantern.ts';
import { mountain } from '../../../art/scenery/props/mountain.ts';
import { pine } from '../../../art/scenery/props/pine.ts';
import { lightsOf } from './parts/lights.ts';
import { velvet } from './parts/velvet.ts';

const SNOW = '#ffffff';
const ICE = '#9fe4fb';

const aurora = spanning(({ glow }, { across, top }) => {
  const ribbon = (level: number, depth: number, length: number) => {
    const edge = (drop: number) => across(24, (x) => `${x} ${level + drop + 22 * wave(x + level, length)}`);
    return `M${edge(0).join('L')}L${edge(depth).reverse().join('L')}Z`;
  };
  for (const depth of [16, 34, 58]) {
    glow(ribbon(top + 96, -depth, 460), 0.15, '#6bffc4');
    glow(ribbon(top + 132, -depth * 0.6, 330), 0.1, '#ff8fe0');
  }
});

const ice = spanning(({ flat, line }, { strip, across, bottom }) => {
  flat(strip(-40, bottom), ICE);
  line(across(130, (x, step) => `M${x} ${-28 + 16 * scatter(step, 1)}h44m10 0h10`).join(''), SNOW, 2.6);
});

const snowyPine: Prop = {
  height: 72,
  paint(pen) {
    pine.paint(pen);
    pen.flat(
      'M0-72Q7-58 16-48Q8-44 4-50Q-4-42-16-48Q-7-58 0-72ZM-16-37Q0-32 16-37L23-28Q12-22 6-28Q-8-20-23-28Z',
      SNOW,
      2.4,
    );
  },
};

const snowman: Prop = {
  height: 186,
  paint({ tube, shape, flat, dots, line, star, oval }) {
    tube('M-26-72L-62-96m10 7l-14 2M26-72L58-102', WOOD, 3);
    star(61, -108, 11, GOLD);
    shape(oval(0, -30, 44, 33), SNOW, null, 1.8);
    shape(oval(0, -70, 32, 26), SNOW, null, 1.5);
    shape(oval(0, -112, 26, 23), SNOW, null, 1.2);
    tube('M-22-93Q0-83 22-93M14-88q8 12 4 26', RED, 8);
    dots(PUPIL, 2.8, [-10, -116], [8, -116], [-2, -72], [-2, -58], [-2, -34]);
    line('M-10-102q8 6 16 0');
    flat('M-1-113L20-108L-1-105Z', '#ff9a3d', 2.4);
    shape('M-21-130Q-12-168 18-185Q10-160 21-130Z', VIOLET, () => star(0, -146, 7, GOLD), 0.8);
    flat(oval(0, -130, 36, 6), VIOLET);
  },
};

const igloo: Prop = {
  height: 100,
  paint({ shape, line, lamp }) {
    const joints =
      'M-80-26Q0-14 80-26M-70-54Q0-42 70-54M-50-78Q0-68 50-78M-6-73V-98M-30-50l4-24M26-50l-4-24M4-20v-28M50-22l-4-28M-54-22l4-28M28 0v-20';
    shape('M-78 0C-80-130 80-130 78 0Q0 8-78 0Z', SNOW, () => line(joints, '#a8cff0'), 2);
    shape(arch(-28, 5, 60, 58), SNOW);
    lamp(arch(-28, 5, 36, 44), '#4a78c4');
  },
};

const iceHole: Prop = {
  height: 58,
  paint({ flat, line, tube, oval, dots }) {
    flat(oval(0, -4, 26, 7), '#3f8fdc');
    tube('M44-2L6-56', WOOD, 2.5);
    line('M6-56L0-40');
    flat('M0-42Q12-30 2-18l6 8H-8l6-8Q-12-30 0-42Z', '#ff9a3d', 2.6);
    dots(PUPIL, 1.4, [2, -34]);
  },
};

const snowfall = spanning(({ patch, oval }, { across, top }) => {
  const flakes = (row: number) =>
    across(90, (x, step) => oval(x + scatter(step, row) * 80, -60 - (row + scatter(step, row + 9)) * 50, 2.6));
  patch(
    times(-top / 50 - 1, flakes)
      .flat()
      .join(''),
    SNOW,
  );
});

export default {
  name: 'frozen-pond',
  lights: lightsOf(['#86b4ec', '#bcd8fa', '#f0eeff'], ['#081238', '#10306a', '#2560a0'], '#94b0f0'),
  drifters: [],
  layers: [
    { distance: 0.5, wall: aurora, rows: [{ prop: mountain, every: 250, scale: 1.4, variety: 0.5 }] },
    {
      distance: 0.3,
      ground: { colour: SNOW, rise: 66, length: 420 },
      rows: [{ prop: snowyPine, every: 96, scale: 0.65, variety: 1 }],
    },
    { distance: 0.2, wall: ice },
    {
      distance: 0.1,
      wall: snowfall,
      left: [
        [snowyPine, 20, -6, 2.2],
        [snowman, 140, 0],
        [iceHole, 290, 12],
      ],
      right: [
        [snowyPine, 24, -6, 2.4],
        [igloo, 140, 4],
        [lantern, 246, 0, 1.1],
        [snowyPine, 420, -4, 1.2],
      ],
    },
  ],
  table: velvet('#155a8f', '#eaf7ff', 'M0-1L.17-.3L.87-.5L.35 0L.87.5L.17.3L0 1L-.17.3L-.87.5L-.35 0L-.87-.5L-.17-.3Z'),
} satisfies Backdrop;
