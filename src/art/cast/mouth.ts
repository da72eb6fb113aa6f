import { INK } from '../brush.ts';
import type { Mouth } from './drawing.ts';
import type { MouthShape } from './expressions.ts';
import type { Pen } from './pen.ts';

/** Every path here is absolute pairs of x and y, so that `stretched` can fit it to a face. */
const SHAPES: Readonly<Record<MouthShape, { readonly kind: 'line' | 'hole' | 'teeth'; readonly path: string }>> = {
  smile: { kind: 'line', path: 'M-21-1Q0 15 21-1' },
  smirk: { kind: 'line', path: 'M-18 3Q6 13 25-5M22-8L28-2' },
  pout: { kind: 'line', path: 'M-15 7Q-8 1 0 5Q5 7 9 3' },
  flat: { kind: 'line', path: 'M-15 8Q0 1 17 4M16 0L19 8' },
  frown: { kind: 'line', path: 'M-15 11Q0-3 15 11' },
  wobble: { kind: 'line', path: 'M-20 8Q-15 0-10 6Q-5 12 0 6Q5 0 10 6Q15 12 20 4' },
  open: { kind: 'hole', path: 'M-23-2Q0 5 23-2Q19 24 0 24Q-19 24-23-2Z' },
  shout: { kind: 'hole', path: 'M-22 0Q2 2 26-7Q24 25 1 25Q-18 24-22 0Z' },
  laugh: { kind: 'hole', path: 'M-29-6Q0 2 29-6Q26 27 0 27Q-26 27-29-6Z' },
  wail: { kind: 'hole', path: 'M-13-2Q0-8 13-2Q25 15 20 25Q0 18-20 25Q-25 15-13-2Z' },
  blow: { kind: 'hole', path: 'M-9 8Q-9 0-1 0Q7 0 7 8Q7 16-1 16Q-9 16-9 8Z' },
  grit: { kind: 'teeth', path: 'M-22 1Q0-4 22 1Q28 9 23 16Q0 10-23 16Q-28 9-22 1Z' },
  grin: { kind: 'teeth', path: 'M-27-3Q0 6 30-9Q24 20 0 19Q-20 18-27-3Z' },
};

const UPPER_TEETH = {
  flat: 'M-30-12L30-12L30 4Q0 9-30 4Z',
  fangs: 'M8-8L14 9L21-8ZM-8-8L-14 9L-21-8Z',
  buck: 'M-9-8L9-8L8 10L-8 10Z',
  saw: 'M-30-12L-25 6L-19 0L-13 9L-6 1L0 10L6 1L13 9L19 0L25 5L30-12Z',
};
/** What still shows of them in a closed smile. */
const SMILING_TEETH: Partial<Record<keyof typeof UPPER_TEETH, string>> = {
  fangs: 'M7 6L12 15L16 3Z',
  buck: 'M-7 7L-6 17L6 17L7 7ZM0 7L0 17',
  saw: 'M-16 3L-13 12L-8 6ZM16 3L13 12L8 6Z',
};

function stretched(path: string, { width, height = Math.max(width, 0.8) }: Mouth): string {
  let count = 0;
  return path.replace(/-?[\d.]+/g, (value) => ` ${Number(value) * (count++ % 2 ? height : width)}`);
}

/** A mouth round the origin. */
export function paintMouth({ patch, line, flat, within }: Pen, mouth: Mouth, shape: MouthShape): void {
  const fitted = (path: string) => stretched(path, mouth);
  const { teeth, beak } = mouth;
  const { kind } = SHAPES[shape];
  const path = fitted(SHAPES[shape].path);
  if (kind === 'line') {
    const showing = shape === 'smile' && teeth && SMILING_TEETH[teeth];
    if (showing) flat(fitted(showing), '#fff', 2.2);
    if (beak) flat(fitted('M-18-4Q0 20 18-4Z'), beak);
    else line(path, INK, 3.8);
    return;
  }
  if (beak) {
    line(path, INK, 12);
    line(path, beak, 6);
  }
  within(path, () => {
    if (kind === 'teeth' && !beak) {
      patch(path, '#fff');
      line(
        fitted(
          teeth === 'saw' ? 'M-28 2L-20 12L-13 3L-6 13L0 4L7 13L14 3L20 11L28 0' : 'M-12-9L-12 20M0-9L0 20M13-9L13 20',
        ),
        INK,
        2,
      );
      return;
    }
    patch(path, '#6e1538');
    patch(fitted('M-14 30Q-14 14 2 14Q17 14 17 30Z'), '#ff7d9c');
    if (teeth && shape !== 'wail' && shape !== 'blow') patch(fitted(UPPER_TEETH[teeth]), '#fff');
  });
  line(path, INK, beak ? 2 : 3.6);
}
