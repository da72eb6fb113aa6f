import { box, downward, fill, INK, outward, oval, placed, shadowed, stroke, write } from '../../../art/brush.ts';
import type { Art } from '../../../art/piece.ts';

const RAYS_SIZE = 480;

/** A disc of dark red rays, to be stretched over the whole screen. */
export const RAYS: Art = {
  key: 'abra:rays',
  width: RAYS_SIZE,
  height: RAYS_SIZE,
  maxRatio: 1.5,
  paint(context) {
    placed(context, RAYS_SIZE / 2, RAYS_SIZE / 2, RAYS_SIZE / 200, () => {
      fill(context, oval(0, 0, 100), outward(context, 0, 0, 100, ['#e8506e', '#8f1f5c', '#3a1248', '#1c0c30']));
      const light = outward(context, 0, 0, 100, ['#ffb08a80', '#ff7a8a33', '#ff7a8a00']);
      for (let angle = 0; angle < 360; angle += 24)
        placed(context, 0, 0, 1, () => fill(context, 'M0 0L-10-99H10Z', light), angle);
    });
  },
};

/** The shade that falls on the table while a card is held. */
export const SHADE: Art = {
  key: 'abra:shade',
  width: 32,
  height: 32,
  maxRatio: 1,
  paint: (context) => fill(context, box(0, 0, 32, 32), downward(context, 0, 5, ['#0a041c00', '#0a041cb3'])),
};

/** A placard that says what went wrong, and under it the count that shows why. */
export function placardArt(heading: string, reason: string, width: number): Art {
  const height = width * 0.29;
  return {
    key: `placard:${heading}:${reason}`,
    width,
    height,
    bleed: Math.ceil(width * 0.05),
    paint(context) {
      const [edge, inset] = [box(0, 0, width, height, width * 0.045), width * 0.02];
      shadowed(context, '#05021099', width * 0.03, width * 0.012, () => fill(context, edge, '#fff3d6'));
      stroke(context, edge, INK, width * 0.012);
      stroke(context, box(inset, inset, width - 2 * inset, height - 2 * inset, width * 0.03), '#c92f4d', width * 0.009);
      const maxWidth = width * 0.88;
      write(context, heading, width / 2, height * 0.38, { size: height * 0.38, colour: '#c92f4d', maxWidth });
      write(context, reason, width / 2, height * 0.73, { size: height * 0.18, colour: INK, maxWidth });
    },
  };
}
