import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { charactersOf, suggestedNamesIn } from './characters.ts';
import { type Cutting, cuttingsOf, fontFace, lackedBy, writeCutting } from './cut.ts';
import { COMMON_CHARACTERS, TYPED_NAMES } from './typefaces.ts';

/** A name needs only a few characters, so a file holds no more than this many. */
const MOST_IN_FILE = 240;

const hexOf = (character = '') => character.codePointAt(0)?.toString(16);

function slicesOf({ source, characters }: Cutting): Cutting[] {
  return Array.from({ length: Math.ceil(characters.length / MOST_IN_FILE) }, (_, index) => ({
    source,
    characters: characters.slice(index * MOST_IN_FILE, (index + 1) * MOST_IN_FILE),
  }));
}

/** Writes the family `TypedNames`, which sets names in every script of the game, whatever the page's language is. */
export async function buildTypedNameFonts(outDir: string, languages: readonly string[]): Promise<void> {
  const suggested = languages.map(suggestedNamesIn).join('');
  const cuttings: Cutting[] = [];
  for (const { typefaces, letters, characters } of TYPED_NAMES) {
    const wanted = charactersOf(characters + suggested).filter(
      (one) => letters.test(one) && !COMMON_CHARACTERS.includes(one),
    );
    for (const typeface of typefaces) cuttings.push(...cuttingsOf(typeface, lackedBy(cuttings, wanted)));
  }
  const rules: string[] = [];
  for (const [index, slice] of cuttings.flatMap(slicesOf).entries()) {
    const file = `typed-names.${index}.woff2`;
    await writeCutting(outDir, file, slice);
    // A span keeps the styles small. Where two overlap, the browser tries both files.
    const span = `U+${hexOf(slice.characters[0])}-${hexOf(slice.characters.at(-1))}`;
    rules.push(fontFace('TypedNames', file, `unicode-range: ${span};`));
  }
  await writeFile(join(outDir, 'typed-names.css'), rules.join(''));
}
