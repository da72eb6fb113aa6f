import { box, CREAM, darker, downward, fill, INK, lighter, shadowed, stroke, write } from '../../../art/brush.ts';
import { drawPicture } from '../../../art/pictures.ts';
import type { Art } from '../../../art/piece.ts';
import { range } from '../../../core/lists.ts';
import type { Animal } from '../engine/cards.ts';
import type { Claim } from '../engine/claims.ts';

const UNLIT = '#ffffff1f';

/** An outlined word or number that fills its box. */
export function letteringArt(text: string, width: number, height: number, colour: string): Art {
  return {
    key: `zoo:lettering:${text}:${colour}`,
    width,
    height,
    bleed: Math.ceil(height * 0.1),
    paint(context) {
      const lettering = { size: height, maxWidth: width * 0.95, outline: INK };
      const paint = downward(context, 0, height, [lighter(colour, 0.7), colour]);
      write(context, text, width / 2, height / 2, { ...lettering, colour: paint });
    },
  };
}

/** A step of the meter that the count has not reached. */
export function emptyStepArt(width: number, height: number, label: string, labelSize: number): Art {
  return {
    key: `zoo:empty-step:${label}`,
    width,
    height,
    paint(context) {
      fill(context, box(0, 0, width, height, Math.min(width, height) * 0.22), UNLIT);
      write(context, label, width / 2, height - labelSize * 0.8, { size: labelSize, colour: '#cbe9d8' });
    },
  };
}

/** A step with animals on it, in rows from the floor up. It is lit to that share of its height. */
export function litStepArt(
  width: number,
  height: number,
  { animal, count }: Claim,
  share: number,
  colour: string,
): Art {
  const sizeWith = (across: number) => Math.min(width / across, height / Math.ceil(count / across));
  const across = range(count).reduce((best, index) => (sizeWith(index + 1) > sizeWith(best) ? index + 1 : best), 1);
  const size = sizeWith(across);
  return {
    key: `zoo:lit-step:${count}:${animal}:${share}:${colour}`,
    width,
    height,
    bleed: 2,
    paint(context) {
      const corner = Math.min(width, height) * 0.22;
      const lit = box(0, height * (1 - share), width, height * share, Math.min(corner, (height * share) / 2));
      fill(context, box(0, 0, width, height, corner), UNLIT);
      fill(context, lit, downward(context, 0, height, [lighter(colour, 0.45), colour, darker(colour, 0.15)]));
      stroke(context, lit, INK, 1.5);
      for (const index of range(count)) {
        const [column, row] = [(index % across) - (across - 1) / 2, Math.floor(index / across)];
        drawPicture(context, animal, width / 2 + column * size, height - (row + 0.52) * size, size * 0.92);
      }
    },
  };
}

/** The claim on a flag whose pole is the right edge of the box, and marks the line that the count must reach. */
export function goalArt(width: number, height: number, flagHeight: number, label: string, animal: Animal): Art {
  const pole = Math.max(2, flagHeight * 0.1);
  return {
    key: `zoo:goal:${label}:${animal}`,
    width,
    height,
    bleed: Math.ceil(flagHeight * 0.3),
    paint(context) {
      const flag = box(0, 0, width + pole / 2, flagHeight, flagHeight * 0.3);
      const room = width - flagHeight * 1.05;
      stroke(context, `M${width} ${flagHeight / 2}V${height}`, CREAM, pole);
      shadowed(context, '#05021099', 4, 2, () => fill(context, flag, CREAM));
      const lettering = { size: flagHeight * 0.62, colour: INK, maxWidth: room - flagHeight * 0.2 };
      write(context, label, room / 2 + flagHeight * 0.08, flagHeight / 2, lettering);
      drawPicture(context, animal, width - flagHeight * 0.58, flagHeight / 2, flagHeight * 0.95);
    },
  };
}
