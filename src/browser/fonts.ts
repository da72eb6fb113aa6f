import { LANGUAGE_FONT, unicodeRangeOf, writtenCharacters } from '../art/font.ts';
import type { GameId } from '../core/rules.ts';
import { language } from '../text/language.ts';
import { type FontFile, fontFiles } from '../text/messages.ts';

const DEADLINE_MS = 2500;

/** The faces of the reader's language. The browser fetches one when it first meets one of its characters. */
let faces: readonly (FontFile & { readonly face: FontFace })[] = [];
const listeners = new Set<() => void>();

function repaint(): void {
  for (const listener of listeners) listener();
}

function addFace({ url, characters }: FontFile): FontFace {
  const unicodeRange = unicodeRangeOf(characters);
  // A font has one weight, and claims them all so that no browser thickens it.
  const face = new FontFace(LANGUAGE_FONT, `url("${url}")`, { unicodeRange, weight: '400 700', display: 'swap' });
  document.fonts.add(face);
  // Safari never fires `loadingdone`.
  face.loaded.then(
    () => [...characters].some((character) => writtenCharacters.has(character)) && repaint(),
    () => {},
  );
  return face;
}

/** Gives the page one language's fonts at a time, so that none borrows the shapes of another. */
export function keepFontsWithLanguage(): void {
  for (const fredoka of document.fonts) fredoka.loaded.then(repaint, () => {});
  language.watch(() => {
    for (const { face } of faces) document.fonts.delete(face);
    faces = fontFiles().map((file) => ({ ...file, face: addFace(file) }));
    writtenCharacters.clear();
    repaint();
  });
}

/** Canvas text keeps whichever font it was painted in, so it waits for that of its words, but not for ever. */
export async function loadFonts(words: 'page' | GameId | 'all'): Promise<void> {
  const parts = words === 'page' ? [words] : ['page', 'tables', words];
  const wanted = faces.filter(({ part }) => (words === 'all' ? part !== 'names' : parts.includes(part)));
  const hasOwnDigits = wanted.some(({ characters }) => characters.includes('1'));
  const loading = Promise.allSettled([
    ...wanted.map(({ face }) => face.load()),
    hasOwnDigits || document.fonts.load('600 16px Fredoka'),
  ]);
  await Promise.race([loading, new Promise((resolve) => setTimeout(resolve, DEADLINE_MS))]);
}

/** Calls back when a canvas may hold text in another font than it would get now. Returns a way to stop. */
export function onFontChanged(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}
