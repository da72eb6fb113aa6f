import { create } from 'fontkit';

/** Those of the characters that a font can really draw. A font package's own list promises more than it has. */
export function drawableIn(file: Buffer, characters: readonly string[]): string[] {
  const font = create(file);
  if ('fonts' in font) throw new Error('This is a collection of fonts, not one font.');
  return characters.filter((character) => font.hasGlyphForCodePoint(character.codePointAt(0) ?? 0));
}
