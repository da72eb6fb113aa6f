import { box, type Context, CREAM, fill, INK, placed, stroke, write } from '../../../art/brush.ts';
import { CARD_ASPECT } from '../../../art/card.ts';
import { drawPicture } from '../../../art/pictures.ts';
import type { Art } from '../../../art/piece.ts';
import { lastOf, range } from '../../../core/lists.ts';
import { type AbraCard, EFFECTS, type Pile } from '../engine/cards.ts';
import { PILE_COLOURS, pileBack } from './cards.ts';

/** The rabbits that one of these cards could bring, or nothing if none has any. A range has no gaps in it. */
export function yieldOf(cards: readonly AbraCard[]): string {
  const counts = [...new Set(cards.map((card) => EFFECTS[card].rabbits))].filter((count) => count > 0).sort();
  const [fewest = 0] = counts;
  const isRange = counts.length > 1 && lastOf(counts) - fewest === counts.length - 1;
  return isRange ? `+${fewest}–${lastOf(counts)}` : counts.map((count) => `+${count}`).join(' ');
}

/** Round the origin, on a card that is 100 wide. With no rabbits left, the rabbit is struck out. */
function paintYield(context: Context, text: string): void {
  const textWidth = Math.min(49, text.length * 12.6);
  context.globalAlpha = text ? 1 : 0.55;
  drawPicture(context, 'rabbit', -textWidth / 2, 0, 30);
  context.globalAlpha = 1;
  if (text) write(context, text, 14, 1, { size: 24, colour: '#fff', maxWidth: textWidth });
  else {
    stroke(context, 'M-15 13L15-11', INK, 7);
    stroke(context, 'M-15 13L15-11', '#ff6b6b', 4);
  }
}

/** A pile's top card as it lies: its back, and at its foot the rabbits that the cards left in it could bring. */
export function topCardArt(pile: Pile, cards: readonly AbraCard[], width: number): Art {
  const [back, text] = [pileBack(pile, width), yieldOf(cards)];
  return {
    ...back,
    key: `${back.key}:${text}`,
    paint(context) {
      placed(context, 0, 0, 1, () => back.paint(context));
      placed(context, width / 2, back.height * 0.825, width / 100, () => paintYield(context, text));
    },
  };
}

/** The edges of the cards under a pile's top one. Its top lies on that card's. */
export function stackArt(width: number, thickness: number, layers: number): Art {
  const height = width * CARD_ASPECT;
  return {
    key: `stack:${layers}`,
    width,
    height: height + thickness,
    bleed: 1,
    paint(context) {
      for (const layer of range(layers)) {
        const edge = box(0, thickness * (1 - layer / layers), width, height, width * 0.1);
        fill(context, edge, CREAM);
        stroke(context, edge, '#6f5f70', Math.max(0.7, width * 0.005));
      }
    },
  };
}

/** A ribbon across a pile's face-up card: in the colour of `pile`, or without one for a card that only its viewer knows. */
export function ribbonArt(text: string, width: number, pile?: Pile): Art {
  const ink = pile ? { colour: '#fff', outline: INK } : { colour: '#0b2a33' };
  const height = width * (pile ? 0.26 : 0.22);
  return {
    key: `ribbon:${text}`,
    width,
    height,
    paint(context) {
      fill(context, box(0, 0, width, height, height / 2), pile ? PILE_COLOURS[pile] : '#7ff0ff');
      write(context, text, width / 2, height / 2, { size: height * 0.72, ...ink, maxWidth: width * 0.92 });
    },
  };
}
