import { box, fill, placed, write } from '../../../art/brush.ts';
import { drawPicture } from '../../../art/pictures.ts';
import type { Art } from '../../../art/piece.ts';
import { BOX, EFFECTS, type Pile } from '../engine/cards.ts';
import { pileBack } from './cards.ts';

/** How far below a card's middle its yield stands, as a share of its height. */
export const YIELD_LEVEL = 0.33;

/** How many rabbits a rabbit card of this pile brings, for the foot of its back. */
export function yieldArt(pile: Pile, width: number): Art {
  const counts = BOX[pile].map((card) => EFFECTS[card].rabbits).filter((count) => count > 0);
  const [fewest, most] = [Math.min(...counts), Math.max(...counts)];
  const text = fewest === most ? `+${most}` : `+${fewest}–${most}`;
  const height = width * 0.3;
  const textWidth = text.length * height * 0.42;
  const left = (width - height - textWidth) / 2;
  return {
    key: `yield:${pile}`,
    width,
    height,
    paint(context) {
      drawPicture(context, 'rabbit', left + height / 2, height / 2, height);
      write(context, text, left + height + textWidth / 2, height / 2, { size: height * 0.76, colour: '#fff' });
    },
  };
}

/** A pile's top card as it lies: its back, with the yield on it. */
export function topCardArt(pile: Pile, width: number): Art {
  const [back, label] = [pileBack(pile, width), yieldArt(pile, width)];
  return {
    ...back,
    key: `${back.key}:${label.key}`,
    paint(context) {
      placed(context, 0, 0, 1, () => back.paint(context));
      placed(context, 0, back.height * (0.5 + YIELD_LEVEL) - label.height / 2, 1, () => label.paint(context));
    },
  };
}

/** A ribbon across a card that only its viewer knows. */
export function seenArt(text: string, width: number): Art {
  const height = width * 0.26;
  return {
    key: `seen:${text}`,
    width,
    height,
    paint(context) {
      fill(context, box(0, 0, width, height, height / 2), '#7ff0ff');
      write(context, text, width / 2, height / 2, { size: height * 0.72, colour: '#0b2a33', maxWidth: width * 0.92 });
    },
  };
}
