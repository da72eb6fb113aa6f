import { times } from '../../../../art/maths.ts';
import { BLUE, GOLD, PINK, RED, VIOLET, WHITE } from '../../../../art/scenery/colours.ts';
import { slab } from '../../../../art/scenery/outlines.ts';
import type { Prop } from '../../../../art/scenery/prop.ts';

export const carousel: Prop = {
  height: 146,
  paint({ shape, flat, line, lamp, patch, at, oval, glow }) {
    const horse = (saddle: string) => () => {
      line('M-8 3l-7 5l2 6M8 3l7 9', WHITE, 3);
      flat('M-12-2L-13-10L-20-8L-21-13L-12-21Q-6-16-4-8H9Q16-6 13 3Q0 9-12 2Z', WHITE, 2.4);
      patch('M-3-8h9v8h-9Z', saddle);
    };
    glow('M-56-88H56V-12H-56Z', 0.3);
    flat('M-10-88H10V-12H-10Z', VIOLET);
    line('M-56-88v76M-34-88v76M34-88v76M56-88v76', GOLD, 2.6);
    at(-33, -40, horse(RED));
    at(35, -52, horse(BLUE));
    shape(slab(-64, -14, 128, 14), PINK);
    shape('M-64-100Q-20-110 0-138Q20-110 64-100Z', BLUE, () => patch('M0-140L-40-98h20L0-140L20-98h20Z', WHITE));
    flat(`M-66-102H66v12${'q-11 11-22 0'.repeat(6)}Z`, PINK);
    lamp(times(6, (index) => oval(index * 22 - 55, -94, 2.6)).join('') + oval(0, -140, 4));
  },
};
