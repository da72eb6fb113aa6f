import { darker, lighter } from '../../../art/brush.ts';
import { times, wave } from '../../../art/maths.ts';
import { spanning } from '../../../art/places/wall.ts';
import { GOLD, MORTAR, PINK, PUPIL, RED, STONE, VIOLET, WHITE, WOOD } from '../../../art/scenery/colours.ts';
import type { Backdrop } from '../../../art/scenery/description.ts';
import { arch, slab } from '../../../art/scenery/outlines.ts';
import type { Prop } from '../../../art/scenery/prop.ts';
import { lightsOf } from './parts/lights.ts';
import { velvet } from './parts/velvet.ts';
import { CLOUDS } from './props/clouds.ts';

const TILE = '#e8785c';

const house = (colour: string, roof: string): Prop => ({
  height: 140,
  paint({ flat, lamp }) {
    flat('M14-110v-24h12v34Z', MORTAR);
    flat('M-34 9V-96H34V9Z', colour);
    flat('M-41-94L0-138L41-94Z', roof);
    lamp(arch(-15, -62, 13) + arch(15, -62, 13), '#7a8cd0');
  },
});

const tiles = spanning(({ flat, line }, { strip, across, bottom }) => {
  flat(strip(-42, bottom), TILE);
  const course = (row: number) => across(28, (x) => `M${x + (row % 2) * 14} ${-34 + row * 16}q14 22 28 0`).join('');
  line(times(4, course).join(''), darker(TILE, 0.25));
  flat(across(44, (x) => slab(x, -48, 44, 12)).join(''), lighter(TILE, 0.25));
});

const cat = (name: string, fur: string, perch = 0): Prop => ({
  height: 70 + perch,
  paint({ at, shape, flat, lamp, line, dots, oval }) {
    at(0, -perch, () => {
      shape('M-16 0C-26-20-10-30-9-38H9C10-30 26-20 16 0Z', fur, null, 0.8);
      flat('M-17-48L-18-69L-6-61H6L18-69L17-48C20-28-20-28-17-48Z', fur);
      lamp(oval(-7.5, -49, 4, 4.4) + oval(7.5, -49, 4, 4.4), '#d8f58a');
      line('M-7.5-51v4M7.5-51v4M-14-42l-10 1M14-42l10 1M0 0v-14');
      dots(PINK, 2, [0, -42]);
    });
  },
  sprites: [
    {
      name: `${name}-tail`,
      reach: 40,
      paint: ({ tube }) => tube('M2 0C20 0 8-24 20-28', fur, 5),
      pose: (clock) => ({ x: 17, y: -perch - 5, angle: 9 * wave(clock + perch, 3) }),
    },
  ],
});

function chimney(name: string, fur: string): Prop {
  const sitter = cat(name, fur, 116);
  return {
    ...sitter,
    paint(pen) {
      const marks = slab(-32, -88, 22, 10) + slab(6, -70, 22, 10) + slab(-22, -48, 22, 10) + slab(10, -26, 22, 10);
      pen.flat('M-38-114l3-28h16l3 28Z', '#f0a060');
      pen.shape('M-38 4V-106H38V4Z', '#c4605c', () => pen.patch(marks, '#e08878'), 1.6);
      pen.shape(slab(-45, -117, 90, 14), STONE, null, 0.7);
      sitter.paint(pen);
    },
  };
}

const washing: Prop = {
  height: 140,
  paint({ tube, line, flat, star }) {
    tube('M-76 0V-136M76 0V-136', WOOD, 3.5);
    line('M-76-130Q0-108 76-130');
    flat('M-58-126l12 3v22l8 5q0 10-10 6l-10-7Z', RED);
    flat('M-12-120H16l14 14l-8 7l-5-5l5 34H-18l5-34l-5 5l-8-7Z', VIOLET);
    star(2, -94, 7, GOLD);
    flat('M44-123l12-3v22l8 5q0 10-10 6l-10-7Z', GOLD);
  },
};

const weathervane: Prop = {
  height: 172,
  paint({ tube, flat, dots }) {
    tube('M0 0V-146M-16-116H16', '#5a4a86', 3);
    flat('M-28-156Q-6-180 16-158L30-168V-144L16-154Q-6-134-28-156Z', GOLD);
    dots(PUPIL, 1.8, [-16, -158]);
  },
};

export default {
  name: 'cats-rooftop',
  lights: lightsOf(['#6cb8f0', '#c4e0f5', '#ffe4c0'], ['#181040', '#382470', '#84468c'], '#a490d8'),
  drifters: CLOUDS,
  layers: [
    { distance: 0.5, rows: [{ prop: house('#c4bcf0', VIOLET), every: 120, scale: 1.15, variety: 0.6 }] },
    {
      distance: 0.24,
      rows: [
        { prop: house('#ffe0a0', '#3cc4bd'), every: 230, variety: 0.6 },
        { prop: house('#ffc8d4', RED), every: 170, scale: 0.85, variety: 0.7 },
      ],
    },
    { distance: 0.14, wall: tiles },
    {
      distance: 0.06,
      left: [
        [washing, 200, 10],
        [chimney('black', '#5a4a86'), 76, 0],
        [cat('white', WHITE), 440, 40],
      ],
      right: [
        [chimney('ginger', '#ffa84d'), 150, 0, 0.9],
        [weathervane, 46, 10],
        [cat('black', '#5a4a86'), 256, 40],
        [cat('grey', '#b8b4d0'), 450, 40, 0.85],
      ],
    },
  ],
  table: velvet('#843c48', '#f5a878', 'M-.9 0L-.9-1L-.3-.6H.3L.9-1L.9 0C1 1.1-1 1.1-.9 0Z'),
} satisfies Backdrop;
