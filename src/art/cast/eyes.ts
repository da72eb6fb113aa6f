import { INK } from '../brush.ts';
import type { Drawing, Eyes } from './drawing.ts';
import type { Look } from './expressions.ts';
import type { Pen } from './pen.ts';

const SPIRAL = 'M0 0a2.5 2.5 0 0 1 5 0a5 5 0 0 1-10 0a7.5 7.5 0 0 1 15 0a10 10 0 0 1-20 0';

function pupil({ oval, patch, dots }: Pen, eyes: Eyes, radius: number): void {
  if (eyes.iris) patch(oval(0, 0, radius * 1.1), eyes.iris);
  patch(eyes.iris ? oval(0, 0, radius * 0.7, radius * 0.78) : oval(0, 0, radius, radius * 1.1), INK);
  if (radius < 6) return;
  dots('#fff', radius * 0.34, [radius * -0.34, radius * -0.32]);
  dots('#fff', radius * 0.15, [radius * 0.4, radius * 0.45]);
}

/** One eye, round the origin. `side` is -1 for the one on the left. */
function eye(pen: Pen, eyes: Eyes, look: Look, side: number, towards: number): void {
  const { oval, patch, line, flat, within, at } = pen;
  const state = look.eyes[side < 0 ? 0 : 1];
  const [width, height] = [eyes.width * (look.eyeScale ?? 1), eyes.height * (look.eyeScale ?? 1)];
  const ball = oval(0, 0, width, height);
  if (state === 'arch' || state === 'rest') {
    const [end, bend] = state === 'arch' ? [5, -height] : [-2, height * 0.85];
    line(`M${-width * 0.88} ${end}Q0 ${bend} ${width * 0.88} ${end}`, eyes.closed ?? INK, 5.4);
    if (eyes.hasLashes) line(`M${side * width * 0.88} ${end}l${side * 6} -3`, INK, 3.4);
    return;
  }
  if (state === 'spiral') {
    flat(ball, '#fff');
    at(0, 0, () => line(SPIRAL, INK, 2.2), side * 90, width / 14);
    return;
  }
  const radius = eyes.pupil * (look.pupilScale ?? 1);
  const [across, down] = look.gaze ?? [towards * 0.9, 0.15];
  const closed = Math.min(0.52, state + (eyes.droop ?? 0) * (state > 0.2 ? 0.3 : 1));
  const lid = (edge: string, rest: string, thickness: number) => () => {
    patch(edge + rest, eyes.lid);
    line(edge, INK, thickness);
  };
  within(ball, () => {
    patch(ball, '#dcd6f0');
    patch(oval(0, 4, width + 2, height), '#fff');
    at(across * (width - radius * 0.8) - side * 1.2, down * (height - radius * 0.8), () => pupil(pen, eyes, radius));
    if (closed > 0.05)
      at(0, height * (2 * closed - 1), lid('M-40 0Q0-5 40 0', 'V-60H-40Z', 4), -side * (look.slant ?? 0));
    if (look.squint) at(0, height * (1 - 2 * look.squint), lid('M-40 6Q0-8 40 6', 'V60H-40Z', 2.6));
  });
  line(ball, INK, 3.2);
  if (eyes.hasLashes)
    line(
      `M${side * width * 0.72} ${-height * 0.72}l${side * 6} -5M${side * width * 0.95} ${-height * 0.35}l${side * 7} -3`,
    );
}

/** The eyes and the brows. `towards` is -1 to look left, 1 to look right, and 0 to look at the viewer. */
export function paintEyes(pen: Pen, { eyes, brows }: Drawing, look: Look, towards: number): void {
  const { at, flat, line, flipped } = pen;
  const { length, colour, thickness } = brows;
  const brow = () =>
    thickness === 'bushy'
      ? flat(`M${-length} 3q-2-9 7-10Q${length * 0.4} -11 ${length + 5} -3l-5 3l3 4Q0 0 ${-length} 3Z`, colour, 2.8)
      : line(`M${-length} 1Q0-5 ${length} 1`, colour, thickness);
  const placeBrow = ([lift, slope]: readonly [number, number]) => at(eyes.x + 1, brows.y - lift, brow, -slope);
  for (const side of [-1, 1]) at(side * eyes.x, eyes.y, () => eye(pen, eyes, look, side, towards));
  flipped(() => placeBrow(look.brows[0]));
  placeBrow(look.brows[1]);
}
