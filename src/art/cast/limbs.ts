import { darker, INK } from '../brush.ts';
import type { Arms } from './drawing.ts';
import type { Look, PawPose, PawShape } from './expressions.ts';
import type { Pen } from './pen.ts';

/** Where each finger starts and ends. The palm is round the origin, and the thumb is on the left. */
const FINGERS: Readonly<Record<PawShape, readonly (readonly [number, number, number, number])[]>> = {
  fist: [
    [-8, 0, -9, -9],
    [0, 0, 0, -12],
    [8, 0, 9, -9],
  ],
  open: [
    [-6, 6, -21, -1],
    [-6, -4, -12, -22],
    [0, -4, 0, -26],
    [6, -4, 13, -21],
  ],
  point: [
    [-6, 4, -23, -3],
    [-8, -2, -9, -31],
    [2, 0, 3, -11],
    [8, 0, 11, -7],
  ],
};
const CREASES = { fist: 'M-4.5-15v9M4.5-15v9', open: '', point: 'M-3-14v9M7-13l-1 8' };
const FINGER_WIDTHS = { paw: 11.5, hand: 9.5, frog: 8 };

function paw({ line, flat, patch, oval, dots }: Pen, { kind, skin, pads }: Arms, shape: PawShape): void {
  if (kind === 'flipper') {
    const tip = shape === 'fist' ? -20 : -36;
    flat(`M-13 11Q-18-13 0 ${tip}Q18-13 13 11Q0 18-13 11Z`, skin, 3.8);
    if (pads && shape !== 'fist') dots(pads, 3.4, [0, -19], [0, -8], [0, 3]);
    return;
  }
  const fingers = FINGERS[shape];
  const strokes = [
    ['M0 1h.1', kind === 'paw' ? 30 : 26],
    [fingers.map(([x, y, toX, toY]) => `M${x} ${y}L${toX} ${toY}`).join(''), FINGER_WIDTHS[kind]],
    [kind === 'frog' ? fingers.map(([, , x, y]) => `M${x} ${y}h.1`).join('') : '', 12],
  ] as const;
  // All the ink goes down first, so that the strokes merge into one outline.
  for (const [path, width] of strokes) line(path, INK, width + 7);
  for (const [path, width] of strokes) line(path, skin, width);
  line(CREASES[shape], INK, 2.3);
  if (!pads || shape !== 'open') return;
  patch(oval(0, 2, 8, 7), pads);
  dots(pads, 3, [-11, -19], [0, -23], [12, -18]);
}

/** The level at which paws rest, for a rim at `rim`. A character who sits high holds them at the chest. */
export const restingLevel = (rim: number) => Math.min(rim, 150) - 9;

/** Calls `paint` for the paw on each side, with that side on the right. */
function eachPaw(pen: Pen, { paws }: Look, paint: (pose: PawPose) => void): void {
  pen.flipped(() => paint(paws[0]));
  paint(paws[1]);
}

export function paintArms(pen: Pen, arms: Arms, look: Look, rim: number): void {
  const { line, at, oval, patch } = pen;
  const { shoulder, thickness, sleeve, cuff } = arms;
  eachPaw(pen, look, ({ x, y, angle }) => {
    const level = y ?? restingLevel(rim);
    const isOutward = x > shoulder + 12;
    const elbow =
      y === undefined
        ? `${shoulder + 34} ${level + 10}`
        : isOutward
          ? `${x + 8} ${Math.min(120, y + 72)}`
          : `${shoulder + 26} 160`;
    const arm = `M${shoulder - 4} 76Q${elbow} ${x} ${level + 5}`;
    line(arm, INK, thickness + 8);
    line(arm, darker(sleeve, 0.16), thickness);
    at(-1, -2, () => line(arm, sleeve, thickness - 5));
    // Hides the outline where the arm joins the body.
    patch(oval(shoulder - 10, 73, thickness / 2 + 1), sleeve);
    if (cuff)
      at(x, level, () => pen.flat(oval(0, 11, thickness / 2 + 4, 10), cuff, 3.4), y === undefined ? -62 : angle);
  });
}

export function paintPaws(pen: Pen, arms: Arms, look: Look, rim: number): void {
  eachPaw(pen, look, ({ shape, x, y, angle }) => pen.at(x, y ?? restingLevel(rim), () => paw(pen, arms, shape), angle));
}
