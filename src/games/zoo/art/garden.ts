import {
  across,
  box,
  type Context,
  CREAM,
  darker,
  downward,
  fill,
  lighter,
  oval,
  placed,
  shadowed,
  stamp,
  stroke,
  write,
} from '../../../art/brush.ts';
import { scatter } from '../../../art/maths.ts';

// The things that stand in the park, in units of scenery. Each (x, y) is a foot, and up is negative.

const FESTIVE = ['#f0506e', '#ffd24d', '#3fa9f5', '#ff8f3d', '#a66bf0'] as const;
export const festive = (index: number): string => FESTIVE[index % FESTIVE.length] ?? CREAM;

const BARK = '#8f5a34';
const LOBES = [
  [-19, 4, 16],
  [19, 5, 16],
  [0, 6, 18],
  [-10, -11, 17],
  [11, -10, 17],
] as const;

/** A mass of leaves about 70 wide, round (x, y). */
export function foliage(context: Context, x: number, y: number, scale: number, green: string): void {
  placed(context, x, y, scale, () => {
    for (const [lobeX, lobeY, radius] of LOBES) fill(context, oval(lobeX, lobeY, radius), darker(green, 0.2));
    for (const [lobeX, lobeY, radius] of [...LOBES].reverse()) {
      fill(
        context,
        oval(lobeX + 1, lobeY - 3, radius - 3),
        downward(context, -30, 22, [lighter(green, 0.3), green, darker(green, 0.14)]),
      );
    }
  });
}

export function tree(context: Context, x: number, y: number, scale: number, green: string): void {
  stamp(context, 'M-6 0Q-2-20-4-44H4Q2-20 6 0Z', x, y, scale, BARK);
  foliage(context, x, y - 52 * scale, scale, green);
}

export function acacia(context: Context, x: number, y: number): void {
  placed(context, x, y, 1, () => {
    fill(context, 'M-7 0Q2-60-8-92L-38-128H-31L-3-102L0-136H6L5-98L32-126H38L6-84Q4-40 9 0Z', BARK);
    context.scale(1, 0.5);
    for (const [crownX, crownY] of [
      [-34, -264],
      [34, -260],
      [0, -288],
    ] as const)
      foliage(context, crownX, crownY, 1.05, '#6cb83a');
  });
}

export function palm(context: Context, x: number, y: number, scale: number): void {
  placed(context, x, y, scale, () => {
    fill(context, 'M-5 0Q-4-55 10-100H15Q4-55 5 0Z', across(context, -5, 15, [BARK, '#c98f54']));
    for (const [index, angle] of [-108, 108, -68, 68, -26, 24].entries()) {
      const bend = Math.sign(angle);
      stamp(
        context,
        `M0 0Q${-16 * bend} -34 ${14 * bend} -46Q${3 * bend} -24 0 0Z`,
        12,
        -100,
        1,
        index < 2 ? '#22854a' : '#3aad55',
        angle - 16 * bend,
      );
    }
  });
}

/** A string of pennants between two points at the height `y`. */
export function bunting(context: Context, from: number, to: number, y: number): void {
  const count = Math.round((to - from) / 13);
  stroke(context, `M${from} ${y}Q${(from + to) / 2} ${y + 26} ${to} ${y}`, CREAM, 1);
  for (let index = 0; index < count; index++) {
    const along = (index + 0.5) / count;
    stamp(
      context,
      'M-5 0H5L0 11Z',
      from + (to - from) * along,
      y + 52 * along * (1 - along),
      1,
      festive(index),
      (0.5 - along) * 40,
    );
  }
}

function gatepost(context: Context, x: number): void {
  fill(context, box(x - 14, -92, 28, 120), across(context, x - 14, x + 14, ['#d9a56b', '#fbe3b4', '#f2cf94']));
  for (let y = -84; y < 0; y += 9) fill(context, box(x - 13 + scatter(x, y) * 16, y, 10, 5, 1.5), '#b5733d59');
  fill(context, box(x - 4, -78, 8, 14, 4), '#6b3c2a');
  shadowed(context, '#4a241066', 3, 3, () =>
    stamp(
      context,
      'M-22 0Q-7-12 0-32Q7-12 22 0Q0 5-22 0Z',
      x,
      -91,
      1,
      across(context, -16, 16, ['#c42f45', '#ff6f61']),
    ),
  );
  fill(context, oval(x, -124, 3.5), '#ffd24d');
}

/** The entrance, centred on the origin. */
export function gate(context: Context): void {
  fill(context, 'M-46 30Q-30-6-8-16T4-29Q26-24 16-14T46 30Z', '#f7e2ae');
  for (const side of [-1, 1]) {
    for (let bar = 0; bar < 4; bar++) stroke(context, `M${side * (42 - bar * 6)} 10V${-46 - bar * 3}`, '#22604a', 2);
    stroke(context, `M${side * 46}-36L${side * 24}-42M${side * 46}-12L${side * 24}-10`, '#22604a', 2);
  }
  const sign = 'M-50-70Q0-100 50-70V-102Q0-142-50-102Z';
  shadowed(context, '#14301f66', 4, 3, () => fill(context, sign, downward(context, -125, -70, ['#25a067', '#11603f'])));
  stroke(context, sign, '#ffd24d', 3);
  for (const [index, letter] of [...'ZOO'].entries()) {
    const side = index - 1;
    placed(
      context,
      side * 23,
      -103 + Math.abs(side) * 4,
      1,
      () => write(context, letter, 0, 0, { size: 30, colour: CREAM, outline: '#0c4a30' }),
      side * 17,
    );
  }
  gatepost(context, -58);
  gatepost(context, 58);
}

/** An ice-cream stall with a striped awning, centred on the origin. */
export function stall(context: Context): void {
  stroke(context, 'M-22-20V-52M22-20V-52', CREAM, 2.5);
  fill(context, box(-25, -28, 50, 40, 3), across(context, -25, 25, ['#3595d9', '#7fd0ff']));
  fill(context, box(-28, -31, 56, 5, 2), CREAM);
  for (let stripe = 0; stripe < 6; stripe++) {
    fill(context, `M0-74L${stripe * 11 - 33}-52a5.5 5.5 0 0 0 11 0Z`, stripe % 2 ? CREAM : '#f0506e');
  }
  fill(context, 'M-5-82H5L0-70Z', '#e8ac5c');
  fill(context, oval(0, -85, 6), '#ffb3cf');
}

export function pond(context: Context, x: number, y: number): void {
  fill(context, oval(x, y, 68, 17), '#f2dfa8');
  fill(context, oval(x, y, 62, 13.5), downward(context, y - 14, y + 14, ['#2f9fe0', '#8fe3ff']));
  stroke(context, `M${x - 44} ${y}h16m8 6h20m14-9h18`, '#ffffffb3', 1.4);
  for (const reed of [54, 59, 64]) {
    stroke(context, `M${x + reed} ${y}v${reed - 80}`, '#2f8f4a', 1.4);
    stroke(context, `M${x + reed} ${y + reed - 80}v-5`, BARK, 3);
  }
}
