import { box, type Context, clipped, downward, fill, INK, oval, placed, stroke } from '../../../art/brush.ts';
import { drawPicture } from '../../../art/pictures.ts';
import type { Art } from '../../../art/piece.ts';

export type Animal = 'rabbit' | 'cat';

const PAWS: Record<Animal, string> = { rabbit: '#ffffff', cat: '#3a3a44' };

/** How far below its middle an animal's paws rest on a rim, as a share of its size. */
export const PAW_LEVEL = 0.375;

/** An animal that looks out over a rim: its chin is still inside, and its paws are on the edge. */
export function peepOut(context: Context, animal: Animal, x: number, y: number, size: number): void {
  placed(context, x, y, size / 100, () => {
    clipped(context, 'M-50-50H50V39H30A30 8 0 0 1-30 39H-50Z', () => drawPicture(context, animal, 0, 0, 100));
    for (const paw of [oval(-23, 45, 9.4, 7.2), oval(23, 45, 9.4, 7.2)]) {
      fill(context, paw, PAWS[animal]);
      stroke(context, paw, INK, 2.7);
    }
  });
}

export function animalArt(animal: Animal, size: number): Art {
  return {
    key: `animal:${animal}`,
    width: size,
    height: size,
    bleed: Math.ceil(size * 0.06),
    paint: (context) => peepOut(context, animal, size / 2, size / 2, size),
  };
}

/** The sign on a place that would be one rabbit too many. */
export function crossArt(size: number): Art {
  return {
    key: 'cross',
    width: size,
    height: size,
    paint: (context) =>
      placed(context, size / 2, size / 2, size / 100, () => {
        fill(context, oval(0, 0, 45), '#d12c3b');
        stroke(context, oval(0, 0, 45), INK, 7);
        stroke(context, 'M-17-17L17 17M17-17L-17 17', '#ffffff', 13);
      }),
  };
}

/** A wooden desk top. It has no blurred shadow, which at this size would take a frame to paint. */
export function deskArt(width: number, height: number, unit: number): Art {
  return {
    key: 'desk',
    width,
    height,
    bleed: 2,
    paint(context) {
      const top = box(0, 0, width, height, 14 * unit);
      fill(context, top, downward(context, 0, height, ['#f3cf98', '#e2ac68']));
      clipped(context, top, () => {
        fill(context, box(0, 0, width, 3.5 * unit), '#fff0cf');
        fill(context, box(0, height - 5 * unit, width, 5 * unit), '#b97c3e');
      });
      stroke(context, top, INK, 2.5);
    },
  };
}
