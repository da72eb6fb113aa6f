import { times } from '../../../art/maths.ts';
import { paintGarland } from '../../../art/places/garland.ts';
import { spanning, wall } from '../../../art/places/wall.ts';
import { BLUE, GOLD, PINK, RED, WHITE, WOOD } from '../../../art/scenery/colours.ts';
import type { Backdrop } from '../../../art/scenery/description.ts';
import { slab } from '../../../art/scenery/outlines.ts';
import type { SceneryPen } from '../../../art/scenery/pen.ts';
import type { Prop } from '../../../art/scenery/prop.ts';
import { roomLights } from './parts/lights.ts';
import { inTurn, paintPanels } from './parts/patterns.ts';
import { velvet } from './parts/velvet.ts';
import { VIEW, windows } from './parts/windows.ts';
import { bookPile } from './props/books.ts';
import { CLOUDS } from './props/clouds.ts';
import { paintShining } from './props/flames.ts';
import { hovering } from './props/hovering.ts';

const PINE = '#e0a868';

function paintCurtains({ mirrored, flat, line, tube }: SceneryPen, top: number): void {
  mirrored(() => {
    flat(`M38 ${top + 8}Q44-150 70-124Q58-100 60-66H88V${top + 8}Z`, PINK);
    line(`M62 ${top + 14}Q62-160 76-130M76-114q-4 20-2 42`, '#e0709c');
    tube('M69-123H88', GOLD, 4);
  });
  tube(`M-94 ${top + 8}H94`, PINE, 5);
}

const bedroom = wall({
  colour: '#bcd0fb',
  pattern(pen, expanse) {
    const { across, top } = expanse;
    for (let row = 0; row < -top / 44 - 1; row++)
      across(64, (x) => pen.star(x + (row % 2) * 32, -76 - row * 44, 7, '#fff4c8'));
    paintPanels(pen, expanse, 48, '#8fa4e8');
  },
  ...windows({ every: 340, width: 136, sill: 80, frame: WHITE, dressing: paintCurtains }),
});

const fairyLights = spanning((pen, expanse) =>
  paintGarland(pen, expanse, (step) => {
    const colour = inTurn([GOLD, PINK, '#8ff0d0'], step);
    pen.glow(pen.oval(0, 7, 12), 0.2, colour);
    paintShining(pen, pen.oval(0, 7, 4.5, 6), colour);
  }),
);

/** A mattress whose middle is at the origin, with someone asleep under the quilt. */
function paintSleeper({ flat, shape, line, dots, oval }: SceneryPen, quilt: string, fur: string): void {
  flat(oval(-54, -12, 22, 11), WHITE);
  flat(oval(-58, -36, 6) + oval(-36, -37, 6), fur);
  flat(oval(-46, -23, 16, 14), fur);
  line('M-56-24q3 4 6 0M-44-24q3 4 6 0');
  const spots = () => dots(WHITE, 3.6, [-14, -12], [6, -22], [24, -10], [44, -17], [62, -7]);
  shape('M-34 2Q-34-32 4-32Q50-28 76-16V2Z', quilt, spots);
  flat(slab(-80, -2, 160, 13), PINE);
}

const bunkBed: Prop = {
  height: 176,
  paint(pen) {
    pen.at(0, -24, () => paintSleeper(pen, '#3cc4bd', '#f5c37e'));
    pen.at(0, -110, () => paintSleeper(pen, RED, WHITE));
    pen.tube(
      `M-80 0V-162M80 0V-162M36 0V-112M60 0V-112${times(4, (rung) => `M36 ${-20 - rung * 24}h24`).join('')}`,
      PINE,
      5,
    );
    pen.flat(pen.oval(-80, -167, 7) + pen.oval(80, -167, 7), GOLD);
  },
};

const bed: Prop = {
  height: 96,
  paint(pen) {
    pen.flipped(() => {
      pen.at(0, -26, () => paintSleeper(pen, GOLD, '#c4bcd4'));
      pen.tube('M-80 0V-82M80 0V-54', PINE, 7);
      pen.flat(pen.oval(-80, -88, 7) + pen.oval(80, -60, 7), GOLD);
    });
  },
};

const nightstand: Prop = {
  height: 108,
  paint({ glow, shape, flat, lamp, line, dots, oval }) {
    glow(oval(0, -84, 52), 0.16);
    shape(slab(-26, -48, 52, 48), PINE, () => line(slab(-18, -39, 36, 16), WOOD));
    dots(WOOD, 2.6, [0, -31]);
    flat('M-8-48Q-16-62-3-76H3Q16-62 8-48Z', BLUE);
    lamp('M-24-76L-13-106H13L24-76Z', '#fff0c0');
  },
};

const snores = hovering('snores', 26, ({ line }) => line('M-16 6h9l-9 10h9M2-16h14L2-1h14', WHITE, 3));

export default {
  name: 'dormitory',
  lights: roomLights('#9488d4'),
  drifters: CLOUDS,
  layers: [
    VIEW,
    { distance: 0.2, wall: bedroom },
    { distance: 0.1, wall: fairyLights },
    {
      distance: 0.06,
      left: [
        [bunkBed, 112, -2],
        [nightstand, 244, -2],
        [bookPile(3), 420, -2, 0.8],
      ],
      right: [
        [bed, 112, -2],
        [snores(0), 84, 108],
        [nightstand, 244, -2],
        [bed, 470, -2, 0.85],
      ],
    },
  ],
  table: velvet('#584c9c', PINK, 'M.2-1A1 1 0 1 0 1 .4A.8.8 0 0 1 .2-1Z'),
} satisfies Backdrop;
