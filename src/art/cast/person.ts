import type { Drawing } from './drawing.ts';
import type { Pen } from './pen.ts';

/** The eyes, brows, mouth and nose that the people share. `shade` is the skin in shadow. */
export function personFeatures(shade: string, brows: string, iris: string, hasLashes = false) {
  return {
    eyes: { x: 27, y: 6, width: 15, height: 17, pupil: 11, lid: shade, iris, hasLashes },
    brows: { y: -18, colour: brows, length: 11, thickness: 5.5 },
    mouth: { y: 37, width: 0.8, teeth: 'flat' },
    nose: ({ line }) => line('M-5 26Q0 30 5 26', shade, 3.6),
  } satisfies Partial<Drawing>;
}

/** A bare head with its ears. `marks` paints on the skin. */
export function personHead({ shape, oval, mirrored, blush }: Pen, skin: string, marks?: () => void): void {
  mirrored(() => shape(oval(64, 12, 11, 13), skin, null, 0.4));
  shape('M0-58C42-58 64-32 64 4C64 44 36 66 0 66C-36 66-64 44-64 4C-64-32-42-58 0-58Z', skin, () => {
    blush(43, 32, '#ff6f8a70');
    marks?.();
  });
}
