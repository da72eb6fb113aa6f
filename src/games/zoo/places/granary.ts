import { scatter } from '../../../art/maths.ts';
import { wall } from '../../../art/places/wall.ts';
import { RED, STONE, WOOD } from '../../../art/scenery/colours.ts';
import type { Backdrop } from '../../../art/scenery/description.ts';
import { slab } from '../../../art/scenery/outlines.ts';
import { clothPrint } from './parts/cloth-print.ts';
import { dayAndNight } from './parts/day-and-night.ts';
import { felt } from './parts/felt.ts';
import { grainHopper } from './props/grain-hopper.ts';
import { grainSacks } from './props/grain-sacks.ts';
import { strawBales } from './props/straw-bales.ts';
import { wheatSheaf } from './props/wheat-sheaf.ts';

const EAR = 'M0 11V-10M0 5L-5 0M0 5L5 0M0 0L-5-5M0 0L5-5M0-5L-3-9M0-5L3-9';
const [BEAM, BAY] = ['#8a4a2e', 260];

const loft = wall({
  colour: '#d99a58',
  pattern({ patch, line }, { across, top, bottom }) {
    patch(across(96, (x) => `M${x} ${top}h32V${bottom}h-32Z`).join(''), '#e3aa68');
    line(across(32, (x, step) => `M${x} ${top}V${bottom}M${x} ${top * scatter(step, 3)}h32`).join(''), '#b0713f');
  },
  openings: ({ sun }) => `M${sun.x - 46} ${sun.y}a46 46 0 1 0 92 0a46 46 0 1 0-92 0Z`,
  fittings({ tube, flat, line, lamp, glow, oval }, { across, strip, top, bottom, sun }) {
    tube(oval(sun.x, sun.y, 48), STONE, 6);
    const isClear = (x: number) => Math.abs(x - sun.x) > 110;
    across(
      BAY,
      (x) => {
        if (!isClear(x)) return;
        tube(`M${x - 62} ${top + 10}L${x} ${top + 76}L${x + 62} ${top + 10}M${x} ${top}V${bottom}`, BEAM, 13);
        glow(oval(x, -128, 26), 0.16);
        lamp(slab(x - 8, -138, 16, 20), '#ffe9a8');
        flat(`M${x - 11}-138l11-10l11 10Z`, RED, 2.4);
      },
      sun.x + BAY / 2,
    );
    flat(strip(top - 6, top + 16), BEAM);
    line(across(130, (x) => `M${x} ${top + 8}h40`).join(''), WOOD);
  },
});

export default {
  name: 'granary',
  lights: dayAndNight('harvest', ['#6fb8f5', '#9fd8fb', '#f5d49c']),
  drifters: [],
  layers: [
    {
      distance: 0.2,
      wall: loft,
      ground: { colour: '#ffd866', rise: 30, length: 240 },
      rows: [{ prop: wheatSheaf, every: 190, scale: 0.62, variety: 0.5 }],
    },
    {
      distance: 0.08,
      left: [
        [grainHopper, 76, 0, 1.05],
        [grainSacks, 230, -2, 0.9],
        [wheatSheaf, 350, -2],
      ],
      right: [
        [wheatSheaf, 26, -2, 1.3],
        [grainSacks, 122, -2, 1.25],
        [strawBales, 270, -2],
      ],
    },
  ],
  table: felt('#75603f', '#ffd866', clothPrint(EAR, 1.8)),
} satisfies Backdrop;
