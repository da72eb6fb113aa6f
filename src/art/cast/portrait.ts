import type { CharacterId } from '../../core/characters.ts';
import { bake } from '../piece.ts';
import { characterArt, headArt } from './art.ts';
import type { Expression } from './expressions.ts';
import { loadCharacters } from './load.ts';

/** An element that is not laid out yet has no width, and one that is may still grow. */
const LEAST_WIDTHS = { head: 40, body: 140 };

/** A canvas for the page, sharp at `width` CSS pixels. */
export async function portraitOf(kind: 'head' | 'body', face: CharacterId, expression: Expression, width: number) {
  await loadCharacters([face]);
  const size = Math.max(width, LEAST_WIDTHS[kind]);
  const art = kind === 'head' ? headArt(face, size, expression) : characterArt(face, size, { expression });
  return bake(art, Math.max(2, devicePixelRatio));
}
