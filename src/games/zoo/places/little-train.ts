import { spanning } from '../../../art/places/wall.ts';
import { GOLD, RED, STONE } from '../../../art/scenery/colours.ts';
import type { Backdrop } from '../../../art/scenery/description.ts';
import { cloud } from '../../../art/scenery/props/cloud.ts';
import { clothPrint } from './parts/cloth-print.ts';
import { dayAndNight } from './parts/day-and-night.ts';
import { felt } from './parts/felt.ts';
import { maple } from './props/maple.ts';
import { railwaySignal } from './props/railway-signal.ts';
import { station } from './props/station.ts';
import { steamTrain } from './props/steam-train.ts';

const TRACK = 'M-4-11V11M4-11V11M-7-7H7M-7 0H7M-7 7H7';
/** The rails lie this far down from the top of the screen to the table. */
const LEVEL = 0.46;
const SPAN = 96;

const viaduct = spanning(({ flat, line }, { across, strip, top, bottom }) => {
  const deck = top * (1 - LEVEL);
  const arches = across(
    SPAN,
    (x) => `M${x} ${deck}h${SPAN}V${bottom}h-12V${deck + 58}a36 36 0 0 0-72 0V${bottom}h-12Z`,
  );
  flat(arches.join(''), '#e09a78', 2.4);
  line(
    across(SPAN, (x) => `M${x + 4} ${deck + 20}h9M${x - 14} ${deck + 28}h9M${x + 3} ${deck + 70}h6`).join(''),
    '#b8705c',
    3,
  );
  flat(strip(deck, deck + 9), STONE);
});

export default {
  name: 'little-train',
  lights: dayAndNight('autumn', ['#6fb0c9', '#b8d9d0', '#ffe8c0']),
  drifters: [
    { sprite: cloud, seconds: 230, start: 0.6, level: 0.16, scale: 0.55 },
    { sprite: steamTrain, seconds: 70, start: 0.3, level: LEVEL, scale: 0.8 },
  ],
  layers: [
    { distance: 0.5, ground: { colour: '#c9904a', rise: 62, length: 460 } },
    {
      distance: 0.24,
      wall: viaduct,
      ground: { colour: '#d9b84a', rise: 26, length: 600 },
      rows: [{ prop: maple('#ff9a3d'), every: 170, scale: 0.55, variety: 0.8 }],
    },
    {
      distance: 0.08,
      left: [
        [station, 92, -2],
        [railwaySignal, 196, -2, 0.9],
        [maple(RED), 330, -2, 0.9],
      ],
      right: [
        [maple(GOLD), 130, -2, 1],
        [maple('#f0683f'), 50, -2, 1.3],
        [railwaySignal, 250, -2, 0.9],
      ],
    },
  ],
  table: felt('#566378', '#e8525a', clothPrint(TRACK, 1.6)),
} satisfies Backdrop;
