import { scatter, times } from '../../../art/maths.ts';
import { spanning } from '../../../art/places/wall.ts';
import { GOLD } from '../../../art/scenery/colours.ts';
import type { Backdrop } from '../../../art/scenery/description.ts';
import { type Light, MIDNIGHT, NOON } from '../../../art/scenery/light.ts';
import { clothPrint } from './parts/cloth-print.ts';
import { felt } from './parts/felt.ts';
import { coral } from './props/coral.ts';
import { jellyfish } from './props/jellyfish.ts';
import { kelp } from './props/kelp.ts';
import { shipwreck } from './props/shipwreck.ts';
import { shoal } from './props/shoal.ts';
import { whale } from './props/whale.ts';

const BUBBLES = 'M-9 2a7 7 0 1 0 14 0a7 7 0 1 0-14 0M5-8a3 3 0 1 0 6 0a3 3 0 1 0-6 0';
const SHALLOWS: Light = {
  ...NOON,
  name: 'shallows',
  sky: ['#5cd8f0', '#2fa0e0', '#1f6fc4'],
  haze: '#2a8ad4',
  white: '#eefcff',
};

const surface = spanning(({ line, patch, oval }, { across, top, left }) => {
  patch(`M${left - 60} ${top - 9}${across(60, (x) => `L${x} ${top + 8}q30 16 60 0`).join('')}V${top - 9}Z`, '#d6faff');
  const bubbles = across(
    170,
    (x, step) =>
      times(4, (index) =>
        oval(x + scatter(index, step) * 22, top * (0.42 + index * 0.09 + scatter(step, 1) * 0.16), 2.5 + index * 1.3),
      ).join(''),
    70,
  );
  line(bubbles.join(''), '#d6faff', 1.6);
});

export default {
  name: 'aquarium',
  lights: [SHALLOWS, { ...MIDNIGHT, name: 'depths', sky: ['#1c4a9c', '#14307a', '#0f1c54'], haze: '#163480' }],
  isCovered: true,
  drifters: [
    { sprite: whale, seconds: 260, start: 0.36, level: 0.3, scale: 0.9 },
    { sprite: shoal('#ff9a3d'), seconds: 90, start: 0.24, level: 0.3, scale: 0.85 },
    { sprite: shoal(GOLD), seconds: 120, start: 0.56, level: 0.24, scale: 0.65 },
    { sprite: jellyfish, seconds: 380, start: 0.74, level: 0.3 },
    { sprite: jellyfish, seconds: 440, start: 0.5, level: 0.5, scale: 0.7 },
  ],
  layers: [
    {
      distance: 0.58,
      ground: { colour: '#1f6fb0', rise: 48, length: 380 },
      rows: [{ prop: kelp, every: 120, scale: 0.62, variety: 0.9 }],
    },
    {
      distance: 0.13,
      wall: surface,
      ground: { colour: '#ffe08a', rise: 24, length: 460 },
      left: [[kelp, 210, 10]],
      right: [
        [shipwreck, 100, 12],
        [kelp, 350, 10, 0.9],
      ],
    },
    {
      distance: 0.08,
      left: [
        [kelp, 22, -2, 1.25],
        [coral('#ff7d9c'), 112, -2, 1.2],
        [coral(GOLD), 330, -2, 0.7],
      ],
      right: [
        [kelp, 10, -2],
        [coral('#ff8a4d'), 240, -2, 0.8],
      ],
    },
  ],
  table: felt('#245aac', '#ff9f8a', clothPrint(BUBBLES, 1.8)),
} satisfies Backdrop;
