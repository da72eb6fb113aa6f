import { times } from '../../../art/maths.ts';
import { type Expanse, wall } from '../../../art/places/wall.ts';
import { GOLD, RED, WHITE } from '../../../art/scenery/colours.ts';
import type { Backdrop } from '../../../art/scenery/description.ts';
import { cloud } from '../../../art/scenery/props/cloud.ts';
import { elephant } from '../../../art/scenery/props/elephant.ts';
import { palm } from '../../../art/scenery/props/palm.ts';
import { clothPrint } from './parts/cloth-print.ts';
import { dayAndNight } from './parts/day-and-night.ts';
import { felt } from './parts/felt.ts';
import { bathingElephant } from './props/bathing-elephant.ts';
import { beachBall } from './props/beach-ball.ts';
import { piercedLamp } from './props/pierced-lamp.ts';
import { strawBales } from './props/straw-bales.ts';

const TILE = '#2fb0b8';
const BAY = 180;
const LOTUS = 'M0 7Q-6-2 0-10Q6-2 0 7ZM-2 8Q-11 6-11-4Q-4-1-2 8ZM2 8Q11 6 11-4Q4-1 2 8Z';

/** They are as tall as the screen allows. */
const windows = ({ across, top }: Expanse) =>
  across(
    BAY,
    (x) => `M${x - 52}-64V${top + 122}q-12-26 14-40q4-22 26-24q8-4 12-14q4 10 12 14q22 2 26 24q26 14 14 40V-64Z`,
    BAY / 2,
  ).join('');

const hall = wall({
  colour: '#f7a55c',
  pattern({ patch }, { across, top }) {
    const diamond = (x: number, y: number) => `M${x} ${y - 8}l6 8l-6 8l-6-8Z`;
    patch(
      across(30, (x, step) => times(-top / 32, (row) => diamond(x, -row * 36 - (step % 2) * 18)).join('')).join(''),
      '#fbbf7c',
    );
  },
  openings: windows,
  fittings(pen, expanse) {
    const { across, strip, top, bottom } = expanse;
    const { tube, line, flat, patch, dots, at } = pen;
    const frames = windows(expanse);
    tube(frames, WHITE, 8);
    line(frames, TILE, 2.5);
    flat(strip(-62, bottom), TILE);
    patch(across(36, (x) => `M${x}-48l13 14l-13 14l-13-14Z`).join(''), WHITE);
    dots(RED, 4, ...across(36, (x) => [x, -34] as const));
    flat(strip(-66, -57), GOLD);
    across(BAY, (x) => {
      line(`M${x} ${top}v30`);
      at(x, top + 24, () => piercedLamp.paint(pen));
    });
    flat(across(45, (x) => `M${x} ${top - 4}v14q22.5 22 45 0v-14Z`).join(''), RED);
  },
});

export default {
  name: 'elephant-house',
  lights: dayAndNight('elephant-house', ['#5cc0f5', '#9fe0fb', '#fff0cf']),
  drifters: [{ sprite: cloud, seconds: 200, start: 0.35, level: 0.4, scale: 0.6 }],
  layers: [
    {
      distance: 0.45,
      ground: { colour: '#6cc96b', rise: 80, length: 420 },
      rows: [{ prop: palm, every: 130, scale: 0.45, variety: 0.8 }],
    },
    { distance: 0.2, wall: hall },
    {
      distance: 0.08,
      left: [
        [strawBales, 40, -2],
        [elephant, 150, 0, 0.9],
        [beachBall, 240, 0],
      ],
      right: [
        [bathingElephant, 84, 0, 1.15],
        [strawBales, 270, -2, 0.8],
      ],
    },
  ],
  table: felt('#874579', '#ffc94d', clothPrint(LOTUS)),
} satisfies Backdrop;
