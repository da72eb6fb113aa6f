// Needs `npm run assets`.
import { readFileSync } from 'node:fs';
import { transform } from 'esbuild';
import { expect, test } from 'vitest';
import { filesAt } from '../../scripts/assets/cache.ts';
import { drawableIn } from '../../scripts/assets/glyphs.ts';

const catalogues = filesAt('src').filter((file) => /(^src.text.|[\\/-]text\.ts$)/.test(file));

const faces = readFileSync('generated/fonts/fonts.css', 'utf8')
  .split('@font-face')
  .slice(1)
  .map((rule) => ({
    font: readFileSync(`generated/fonts/${/url\((.*?)\)/.exec(rule)[1]}`),
    range: rule.match(/U\+\w+/g)?.map((code) => String.fromCodePoint(Number.parseInt(code.slice(2), 16))),
  }));

async function missingFrom(text) {
  const characters = [...new Set(text.replace(/\p{Control}/gu, ''))];
  const drawable = await Promise.all(
    faces.map(({ font, range }) =>
      drawableIn(
        font,
        characters.filter((one) => range?.includes(one) ?? true),
      ),
    ),
  );
  return characters.filter((character) => !drawable.flat().includes(character));
}

test('a character that neither font has is noticed', async () => {
  expect(await missingFrom('aक兔，')).toEqual(['क']);
});

test('the fonts have common Chinese names', async () => {
  expect(await missingFrom('王小明陳怡君歐陽志豪')).toEqual([]);
});

test.each(catalogues)('the fonts have every character of %s', async (file) => {
  // Minifying drops the comments and spells out the escapes.
  const { code } = await transform(readFileSync(file), { loader: 'tsx', minify: true, charset: 'utf8' });
  expect(await missingFrom(code)).toEqual([]);
});
