import { readFile, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import subsetFont from 'subset-font';
import { drawableIn } from './glyphs.ts';
import { NAME_CHARACTERS } from './name-characters.ts';

const readPackageFile = (path: string) => readFile(createRequire(import.meta.url).resolve(path));

/** Printable ASCII and Latin-1, so that most typed names get the game's font too. */
const LATIN = Array.from({ length: 0x100 }, (_, code) => String.fromCodePoint(code)).filter(
  (character) => !/\p{Control}/u.test(character),
);

/** The Chinese that the English page shows (the language's own name) gets a tiny file of its own. */
const CHINESE_IN_ENGLISH = '繁體中文';
/** Listing hundreds of characters would swell the styles that the menu waits for. */
const ALL_CHINESE = 'U+3400-9fff';

interface Face {
  readonly family: 'Fredoka' | 'Huninn';
  readonly file: string;
  readonly source: Buffer;
  readonly characters: readonly string[];
  /** It claims all of Chinese. Later faces still get their own characters, since a browser tries the last first. */
  readonly isBroad?: boolean;
}

const codeOf = (character: string) => character.codePointAt(0) ?? 0;

function fontFaceRule({ family, file, characters, isBroad }: Face): string {
  const listed = characters.filter((character) => !(isBroad && inUnicodeRange(ALL_CHINESE, character)));
  const range = [
    ...(isBroad ? [ALL_CHINESE] : []),
    ...listed.map((character) => `U+${codeOf(character).toString(16)}`),
  ].join();
  return `@font-face {
  font-family: ${family};
  font-weight: 400 700;
  font-display: swap;
  src: url(./${file}.woff2) format("woff2");${family === 'Huninn' ? `\n  unicode-range: ${range};` : ''}
}\n`;
}

export function inUnicodeRange(range: string, character: string): boolean {
  return range.split(',').some((run) => {
    const [first = 0, last = first] = run
      .slice('U+'.length)
      .split('-')
      .map((hex) => Number.parseInt(hex, 16));
    return first <= codeOf(character) && codeOf(character) <= last;
  });
}

/** Huninn's Chinese file lacks full-width punctuation and rare characters, which lie in its numbered slices. */
async function sliceFaces(characters: readonly string[]): Promise<Face[]> {
  const ranges: Record<string, string> = JSON.parse(String(await readPackageFile('@fontsource/huninn/unicode.json')));
  const faces: Face[] = [];
  let missing = characters;
  for (const [key, range] of Object.entries(ranges)) {
    const wanted = missing.filter((character) => inUnicodeRange(range, character));
    if (wanted.length === 0) continue;
    const slice = key.replace(/[[\]]/g, '');
    const source = await readPackageFile(`@fontsource/huninn/files/huninn-${slice}-400-normal.woff2`);
    const found = drawableIn(source, wanted);
    faces.push({ family: 'Huninn', file: `huninn-${slice}`, source, characters: found });
    missing = missing.filter((character) => !found.includes(character));
  }
  return faces;
}

/** Cuts both fonts down to Latin and the given characters, and writes `fonts.css` for them. */
export async function buildFonts(outDir: string, text: string): Promise<void> {
  const fredoka = await readPackageFile('@fontsource/fredoka/files/fredoka-latin-600-normal.woff2');
  const huninn = await readPackageFile('@fontsource/huninn/files/huninn-chinese-traditional-400-normal.woff2');
  const latin = drawableIn(fredoka, [...LATIN, ...text]);
  const others = [...text].filter((character) => !latin.includes(character));
  const chinese = drawableIn(huninn, others);
  const forNames = [...NAME_CHARACTERS].filter((character) => !text.includes(character));
  const inEnglish = (character: string) => CHINESE_IN_ENGLISH.includes(character);

  const faces: Face[] = [
    { family: 'Fredoka', file: 'fredoka', source: fredoka, characters: latin },
    {
      family: 'Huninn',
      file: 'huninn',
      source: huninn,
      characters: chinese.filter((one) => !inEnglish(one)),
      isBroad: true,
    },
    { family: 'Huninn', file: 'huninn-names', source: huninn, characters: chinese.filter(inEnglish) },
    { family: 'Huninn', file: 'huninn-typed-names', source: huninn, characters: drawableIn(huninn, forNames) },
    ...(await sliceFaces(others.filter((character) => !chinese.includes(character)))),
  ];
  const used = faces.filter((face) => face.characters.length > 0);
  for (const { file, source, characters } of used) {
    const font = await subsetFont(source, characters.join(''), { targetFormat: 'woff2', noHinting: true });
    await writeFile(join(outDir, `${file}.woff2`), font);
  }
  await writeFile(join(outDir, 'fonts.css'), used.map(fontFaceRule).join(''));
}
