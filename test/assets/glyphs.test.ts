// Needs `npm run assets`.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { transform } from 'esbuild';
import { expect, test } from 'vitest';
import { filesAt } from '../../scripts/assets/cache.ts';
import { inUnicodeRange } from '../../scripts/assets/fonts.ts';
import { drawableIn } from '../../scripts/assets/glyphs.ts';

const catalogues = filesAt('src').filter((file) => /[\\/]text[\\/]/.test(file));

const faces = readFileSync('generated/fonts/fonts.css', 'utf8')
  .split('@font-face')
  .slice(1)
  .map((rule) => ({
    font: readFileSync(`generated/fonts/${/url\((.*?)\)/.exec(rule)[1]}`),
    range: /unicode-range: (.*);/.exec(rule)?.[1] ?? 'U+0-10ffff',
  }));

function missingFrom(text) {
  const characters = [...new Set(text.replace(/\p{Control}/gu, ''))];
  const drawable = faces.flatMap(({ font, range }) =>
    drawableIn(
      font,
      characters.filter((one) => inUnicodeRange(range, one)),
    ),
  );
  return characters.filter((character) => !drawable.includes(character));
}

test('a character that neither font has is noticed', () => {
  expect(missingFrom('aक兔，')).toEqual(['क']);
});

test('the fonts have common Chinese names', () => {
  expect(missingFrom('王小明陳怡君歐陽志豪')).toEqual([]);
});

test('the fonts have every character of every text', async () => {
  expect(catalogues).toContain(join('src/games/zoo/text/zh-TW/table.ts'));
  // Minifying drops the comments and spells out the escapes.
  const minified = (file) => transform(readFileSync(file), { loader: 'tsx', minify: true, charset: 'utf8' });
  const texts = await Promise.all(catalogues.map(minified));
  expect(missingFrom(texts.map(({ code }) => code).join(''))).toEqual([]);
});
