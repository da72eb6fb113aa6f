import type { CharacterId } from '../../core/characters.ts';
import type { Art } from '../piece.ts';
import { type Bounds, keyOfCards, partArt, type Stance } from './art.ts';
import { lookOf } from './expressions.ts';
import { paintBody, paintCards, paintFeatures, paintHands, paintHead, type Rim } from './rig.ts';

/** One of a character's sprites. `y` is its centre's level in the drawing's space. */
export interface Part {
  readonly name: 'body' | 'head' | 'features' | 'hands';
  readonly art: Art;
  readonly y: number;
}

/**
 * A character as four sprites, back to front, so that the head can move by itself and a glance repaints only the
 * features. Without a rim there is only the head.
 */
export function characterParts(id: CharacterId, scale: number, stance: Required<Stance>, rim: Rim | null): Part[] {
  const { expression, cards, light } = stance;
  const look = lookOf(expression);
  const towards = look.gaze ? 0 : stance.towards;
  const part = (name: Part['name'], key: string, bounds: Bounds, paint: Parameters<typeof partArt>[5]): Part => ({
    name,
    art: { ...partArt(id, `${name}:${key}`, bounds, scale, light, paint), minRatio: 1.5 },
    y: (bounds.top + bounds.bottom) / 2,
  });
  const head = [
    part('head', `${look.losesHat}`, { width: 224, top: look.losesHat ? -166 : -140, bottom: 116 }, (pen, drawing) =>
      paintHead(pen, drawing, look.losesHat),
    ),
    part('features', `${expression}:${towards}`, { width: 200, top: -96, bottom: 80 }, (pen, drawing) =>
      paintFeatures(pen, drawing, look, towards),
    ),
  ];
  if (!rim) return head;

  const { level, slope } = rim;
  const paws = `${JSON.stringify(look.paws)}:${level}`;
  const handsTop = look.flourish ? -150 : look.paws.some(({ y }) => y !== undefined) ? 0 : 44;
  return [
    part('body', `${paws}:${slope}`, { width: 280, top: -60, bottom: level + 14 }, (pen, drawing) =>
      paintBody(pen, drawing, look, rim),
    ),
    ...head,
    part(
      'hands',
      `${paws}:${look.flourish}:${keyOfCards(cards)}`,
      { width: handsTop > 0 ? 190 : 264, top: handsTop, bottom: Math.min(level, 150) + 18 },
      (pen, drawing, context) => {
        paintCards(context, cards, look, level);
        paintHands(pen, drawing, look, level);
      },
    ),
  ];
}
