import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { unicodeRangeOf } from '../../../src/art/font.ts';
import { charactersByPart, charactersOf } from './characters.ts';
import { type Cutting, cuttingsOf, fontFace, lackedBy, writeCutting } from './cut.ts';
import { COMMON_CHARACTERS, FREDOKA, HUNINN, type Script, scriptOf } from './typefaces.ts';

const isLetter = (character: string) => /\p{Letter}/u.test(character);

function scriptFor(language: string, characters: readonly string[]): Script {
  const letters = characters.filter((character) => /\p{Script=Latin}/u.test(character));
  return scriptOf(language, lackedBy(cuttingsOf(FREDOKA, letters), letters).length === 0);
}

/** What of these characters a reader needs beside the common file of Fredoka. */
function cuttingsIn({ typeface, takes, borrows }: Script, characters: readonly string[]): Cutting[] {
  const wanted = characters.filter((character) => !COMMON_CHARACTERS.includes(character) || takes?.test(character));
  const borrowed = borrows
    ? cuttingsOf(
        borrows.from,
        wanted.filter((one) => borrows.characters.includes(one)),
      )
    : [];
  const own = [...cuttingsOf(typeface, lackedBy(borrowed, wanted)), ...borrowed];
  const signs = lackedBy(own, wanted).filter((one) => !isLetter(one) && !COMMON_CHARACTERS.includes(one));
  return [...own, ...cuttingsOf(HUNINN, signs)];
}

/** Cuts a language's fonts into the parts of `charactersByPart` and one for names, and lists them in `files.ts`. */
export async function buildFontsOf(language: string, outDir: string): Promise<void> {
  const parts = charactersByPart(language);
  const used = [...parts.values()].flat();
  const script = scriptFor(language, used);
  const { alphabet = '', names = '' } = script;
  const typed = charactersOf(names).filter((character) => !used.includes(character));
  parts.set('names', typed);

  const entries: string[] = [];
  for (const [part, characters] of parts) {
    const others = characters.filter((character) => !alphabet.includes(character));
    const cuttings = cuttingsIn(script, part === 'page' ? [...alphabet, ...others] : others);
    for (const [index, cutting] of cuttings.entries()) {
      const file = `${language}.${part}.${index}.woff2`;
      await writeCutting(outDir, file, cutting);
      const url = `new URL('./${file}', import.meta.url).href`;
      entries.push(`{ part: '${part}', url: ${url}, characters: ${JSON.stringify(cutting.characters.join(''))} },\n`);
    }
  }
  await writeFile(join(outDir, 'files.ts'), `export const fonts = [\n${entries.join('')}];`);
}

/** Writes the styles that set each `.language-name` in its own language's font, whatever the page's is. */
async function buildNameFonts(outDir: string, names: Readonly<Record<string, string>>): Promise<void> {
  const rules: string[] = [];
  for (const [language, name] of Object.entries(names)) {
    const characters = charactersOf(name);
    const families: string[] = [];
    for (const [index, cutting] of cuttingsIn(scriptFor(language, characters), characters).entries()) {
      const family = `name-${language}-${index}`;
      await writeCutting(outDir, `${family}.woff2`, cutting);
      // Without a range, the name would stand on this font's line, and not on Fredoka's.
      rules.push(fontFace(family, `${family}.woff2`, `unicode-range: ${unicodeRangeOf(cutting.characters)};`));
      families.push(family);
    }
    if (families.length > 0) rules.push(`.language-name[lang="${language}"] { --name-font: ${families.join()}; }\n`);
  }
  rules.push('.language-name { font-family: var(--name-font, Fredoka), Fredoka, system-ui, sans-serif; }\n');
  await writeFile(join(outDir, 'language-names.css'), rules.join(''));
}

/** Writes what all languages share: Fredoka, and the fonts of the languages' own names. */
export async function buildCommonFonts(outDir: string, names: Readonly<Record<string, string>>): Promise<void> {
  for (const cutting of cuttingsOf(FREDOKA, [...COMMON_CHARACTERS]))
    await writeCutting(outDir, 'fredoka.woff2', cutting);
  await writeFile(join(outDir, 'fredoka.css'), fontFace('Fredoka', 'fredoka.woff2'));
  await buildNameFonts(outDir, names);
}
