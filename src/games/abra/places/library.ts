import { mix } from '../../../art/brush.ts';
import { scatter, times } from '../../../art/maths.ts';
import { type ExpansePainter, wall } from '../../../art/places/wall.ts';
import { GOLD, LEAF, RED, STONE, WHITE } from '../../../art/scenery/colours.ts';
import type { Backdrop } from '../../../art/scenery/description.ts';
import { scalloped } from '../../../art/scenery/outlines.ts';
import type { Prop } from '../../../art/scenery/prop.ts';
import { roomLights } from './parts/lights.ts';
import { velvet } from './parts/velvet.ts';
import { VIEW, windows } from './parts/windows.ts';
import { BINDINGS, bookPile } from './props/books.ts';
import { CLOUDS } from './props/clouds.ts';
import { paintCandle, paintShining } from './props/flames.ts';
import { hovering } from './props/hovering.ts';

const OAK = '#a8683a';
const BACKING = '#6e4230';
const SHELF = 52;

/** Hundreds of books, filled one colour at a time. They are dim, so that the rivals stand out. */
const shelves: ExpansePainter = ({ patch, flat }, { across, strip, top }) => {
  const levels = times(-top / SHELF + 2, (row) => 14 - row * SHELF);
  const books = levels.flatMap((y, row) =>
    across(15, (x, step) => {
      const height = 28 + Math.round(12 * scatter(step, row));
      const kind = Math.floor(scatter(step, row + 20) * (BINDINGS.length + 0.7));
      return { kind, spine: `M${x} ${y}v${-height}h13v${height}Z` };
    }),
  );
  for (const [index, colour] of BINDINGS.entries()) {
    const bound = books.filter(({ kind }) => kind === index);
    patch(bound.map(({ spine }) => spine).join(''), mix(colour, BACKING, 0.74));
  }
  for (const y of levels) flat(strip(y, y + 8), OAK, 2.6);
};

const bookcases = wall({
  colour: BACKING,
  pattern: shelves,
  ...windows({
    every: 330,
    width: 132,
    sill: 46,
    frame: STONE,
    dressing(pen, top) {
      pen.mirrored(() => pen.flat(`M72 ${top - 4}h14V40H72Z`, OAK));
      paintCandle(pen, -48, -49);
    },
  }),
});

const ladder: Prop = {
  height: 232,
  paint({ tube }) {
    tube(times(7, (rung) => `M${-17 + rung * 3.4} ${-24 - rung * 30}h38`).join(''), '#f0c080', 4);
    tube('M-20 0L6-228M18 0L44-228', '#f0c080', 5);
  },
};

const globe: Prop = {
  height: 132,
  paint({ tube, shape, flat, patch, oval }) {
    tube('M0-8V-36M20-126A48 48 0 0 1-20-40', GOLD, 4.5);
    flat('M-26 0Q0-26 26 0Z', GOLD);
    const lands = scalloped(-18, -98, 15, 12, 6) + scalloped(16, -72, 13, 17, 7) + scalloped(-22, -62, 7, 6, 5);
    shape(oval(0, -83, 39), '#6fd0fb', () => patch(lands, LEAF), 1.7);
  },
};

const readingLamp: Prop = {
  height: 168,
  paint(pen) {
    pen.glow(pen.oval(0, -126, 58), 0.16);
    pen.tube('M0-4V-120', GOLD, 4);
    pen.flat('M-22 0Q0-20 22 0Z', GOLD);
    pen.lamp(pen.oval(0, -120, 11), WHITE);
    paintShining(pen, `M-36-124C-34-178 34-178 36-124${'a6 5 0 0 1-12 0'.repeat(6)}Z`, '#5cd49a');
  },
};

const flyingBook = hovering('flying-book', 36, ({ mirrored, flat, line }) =>
  mirrored(() => {
    flat('M0 14Q14 2 32 6L30-14L0 0Z', RED);
    flat('M0 10Q10-2 27 0L24-21Q8-22 0-10Z', WHITE);
    line('M6-8q5-6 13-6M6-1q6-6 14-6', '#b0a4c6', 1.6);
  }),
);

export default {
  name: 'library',
  lights: roomLights('#a08ccc'),
  drifters: CLOUDS,
  layers: [
    VIEW,
    { distance: 0.28, wall: bookcases },
    {
      distance: 0.06,
      left: [
        [ladder, 190, -4],
        [readingLamp, 52, -2],
        [bookPile(4), 124, -2],
        [flyingBook(0), 330, 150],
        [bookPile(2), 420, -2],
      ],
      right: [
        [globe, 84, -2, 1.1],
        [bookPile(6), 186, -2],
        [flyingBook(3), 150, 200],
        [bookPile(3), 252, -2],
        [readingLamp, 470, -2, 0.9],
      ],
    },
  ],
  table: velvet('#0f6058', '#c9884a', 'M0-.5Q.5-.9 1-.6V.6Q.5.3 0 .7Q-.5.3-1 .6V-.6Q-.5-.9 0-.5Z'),
} satisfies Backdrop;
