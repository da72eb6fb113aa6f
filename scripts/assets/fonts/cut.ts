import { readFileSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import subsetFont from 'subset-font';
import { drawableIn } from './glyphs.ts';
import type { Typeface } from './typefaces.ts';

/** Some characters, and the file of a font's package that draws them. */
export interface Cutting {
  readonly source: Buffer;
  readonly characters: readonly string[];
}

const read = (name: string, path: string) =>
  readFileSync(createRequire(import.meta.url).resolve(`@fontsource/${name}/${path}`));

function inUnicodeRange(range: string, character: string): boolean {
  const code = character.codePointAt(0) ?? 0;
  return range.split(',').some((run) => {
    const [first = 0, last = first] = run
      .slice('U+'.length)
      .split('-')
      .map((hex) => Number.parseInt(hex, 16));
    return first <= code && code <= last;
  });
}

/** Where a typeface has these characters. A large font's main file lacks some, which lie in its numbered slices. */
export function cuttingsOf({ name, weight, subsets }: Typeface, characters: readonly string[]): Cutting[] {
  const ranges: Record<string, string> = JSON.parse(String(read(name, 'unicode.json')));
  const cuttings: Cutting[] = [];
  let missing = characters;
  for (const subset of new Set([...subsets, ...Object.keys(ranges)])) {
    const mayHave = (character: string) => subsets.includes(subset) || inUnicodeRange(ranges[subset] ?? '', character);
    if (!missing.some(mayHave)) continue;
    const source = read(name, `files/${name}-${subset.replace(/[[\]]/g, '')}-${weight}-normal.woff2`);
    const found = drawableIn(source, missing);
    if (found.length > 0) cuttings.push({ source, characters: found });
    missing = missing.filter((character) => !found.includes(character));
  }
  return cuttings;
}

export const lackedBy = (cuttings: readonly Cutting[], characters: readonly string[]) =>
  characters.filter((character) => !cuttings.some((cutting) => cutting.characters.includes(character)));

/** Those that the page uses. The others, such as vertical forms and fractions, would bring glyphs of their own. */
const FEATURES = ['calt', 'ccmp', 'kern', 'liga', 'locl', 'mark', 'mkmk', 'tnum'];
const VERTICAL_METRICS = ['vhea', 'vmtx'];

export async function writeCutting(outDir: string, file: string, { source, characters }: Cutting): Promise<void> {
  const font = await subsetFont(source, characters.join(''), {
    targetFormat: 'woff2',
    noHinting: true,
    keepFeatures: FEATURES,
    dropTables: VERTICAL_METRICS,
  });
  await writeFile(join(outDir, file), font);
}

export const fontFace = (family: string, file: string, more = '') => `@font-face {
  font-family: ${family};
  font-weight: 400 700;
  font-display: swap;
  src: url(./${file}) format("woff2");${more}
}\n`;
