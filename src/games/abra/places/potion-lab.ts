import { wall } from '../../../art/places/wall.ts';
import { GOLD, WHITE, WOOD } from '../../../art/scenery/colours.ts';
import type { Backdrop } from '../../../art/scenery/description.ts';
import { scalloped, slab } from '../../../art/scenery/outlines.ts';
import type { SceneryPen } from '../../../art/scenery/pen.ts';
import type { Prop } from '../../../art/scenery/prop.ts';
import { roomLights } from './parts/lights.ts';
import { bricks, inTurn } from './parts/patterns.ts';
import { velvet } from './parts/velvet.ts';
import { VIEW, windows } from './parts/windows.ts';
import { cauldron } from './props/cauldron.ts';
import { CLOUDS } from './props/clouds.ts';
import { paintFire, paintShining } from './props/flames.ts';
import { hovering } from './props/hovering.ts';

const COPPER = '#e8925c';
const BREWS = ['#ff7ab8', '#8ff06b', '#5fd8f5', '#ffc94d', '#b894ff'];
/** The glass of each kind of bottle, and what is in it. */
const BOTTLES = [
  ['M-4-36v10a14 14 0 1 0 8 0v-10Z', 'M-13.6-15a14 14 0 1 0 27.2 0Z'],
  ['M-4-36v12L-15-3q0 3 3 3h24q3 0 3-3L4-24v-12Z', 'M-8-16L-15-3q0 3 3 3h24q3 0 3-3L8-16Z'],
  ['M-4-36v6q-6 1-6 6V0h20v-24q0-5-6-6v-6Z', 'M-10-21V0h20v-21Z'],
] as const;

function paintBottle(pen: SceneryPen, kind: number): void {
  const [[glass, brew], colour] = [inTurn(BOTTLES, kind), inTurn(BREWS, kind)];
  pen.glow(pen.oval(0, -12, 23), 0.16, colour);
  pen.patch(glass, '#eafaff');
  pen.patch(brew, colour);
  pen.glow(brew, 0.9, colour);
  pen.patch('M-4-42h8v7h-8Z', WOOD);
  pen.line(glass, undefined, 1.6);
}

function paintShelves(pen: SceneryPen, top: number, step: number): void {
  for (let row = 0; row < (-top - 130) / 62; row++) {
    const y = -104 - row * 62;
    for (let spot = 0; spot < 4; spot++) pen.at(spot * 36 - 54, y, () => paintBottle(pen, step * 7 + row * 4 + spot));
    pen.flat(slab(-78, y, 156, 9), WOOD);
  }
}

const laboratory = wall({
  colour: '#c4e8a0',
  pattern({ patch, tube, flat }, expanse) {
    const { across, left, right } = expanse;
    patch(bricks(expanse, expanse.top, 32, 18), '#a4d488');
    tube(`M${left} -52H${right}`, COPPER, 9);
    flat(across(110, (x) => slab(x, -61, 10, 18)).join(''), GOLD);
  },
  ...windows({ every: 310, width: 112, sill: 84, frame: '#8a7ac0', between: paintShelves }),
});

const still: Prop = {
  height: 172,
  paint(pen) {
    const { tube, at, shape, flat } = pen;
    tube(`M-34-148C-34-180 46-180 46-140${'c26 0 26 12 0 12s-26 10 0 10'.repeat(3)}V-56`, COPPER, 4);
    at(-34, 0, () => paintFire(pen), 0, 0.7);
    tube('M-62-1L-54-42M-6-1L-14-42', '#5a4a86', 4);
    shape('M-43-148v36a38 38 0 1 0 18 0v-36Z', '#eafaff');
    paintShining(pen, 'M-71-82q18-8 37 0t37 0a37.6 37.6 0 1 1-74 0Z', '#ff7ab8');
    pen.dots(WHITE, 3.4, [-48, -62], [-26, -54], [-20, -70]);
    flat(slab(-47, -154, 26, 10), WOOD);
    at(46, 0, () => paintBottle(pen, 1), 0, 1.4);
  },
};

const greatCauldron: Prop = {
  height: 112,
  paint(pen) {
    pen.glow(pen.oval(0, -92, 70, 50), 0.15, '#8ff06b');
    pen.tube('M-34-16L-42-3M34-16L42-3', '#5a4a86', 8);
    pen.shape('M-46-76C-84-26-40-6 0-6S84-26 46-76Z', '#6a5a9c', () => pen.star(0, -38, 14, GOLD), 2);
    paintShining(pen, scalloped(0, -88, 42, 13, 10), '#8ff06b');
    pen.shape(slab(-56, -86, 112, 15), '#8a7ac0', null, 0.7);
    paintShining(pen, 'M-34-88v24a5 5 0 0 0 10 0v-8a5 5 0 0 1 10 0a4 4 0 0 0 8 0v-16', '#8ff06b');
  },
};

const bubbles = hovering('bubbles', 36, (pen) =>
  paintShining(pen, pen.oval(-14, 16, 9) + pen.oval(14, 0, 6) + pen.oval(-4, -22, 4.5), '#b8fb9c'),
);

const bottle = (kind: number): Prop => ({ height: 42, paint: (pen) => paintBottle(pen, kind) });

export default {
  name: 'potion-lab',
  lights: roomLights('#6c80b8'),
  drifters: CLOUDS,
  layers: [
    VIEW,
    { distance: 0.18, wall: laboratory },
    {
      distance: 0.06,
      left: [
        [still, 110, -2],
        [bottle(2), 230, -2, 1.7],
        [bottle(3), 274, -2, 1.2],
        [cauldron, 450, -2],
      ],
      right: [
        [greatCauldron, 100, -2],
        [bubbles(0), 100, 134],
        [bottle(4), 210, -2, 1.8],
        [bottle(0), 420, -2, 1.5],
      ],
    },
  ],
  table: velvet('#7c3e7a', '#8ff06b', 'M-.25-1V-.3L-.9 1H.9L.25-.3V-1Z'),
} satisfies Backdrop;
