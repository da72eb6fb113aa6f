// Needs `npm run assets`.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { filesAt } from '../../scripts/assets/cache.ts';
import { inUnicodeRange } from '../../scripts/assets/fonts.ts';
import { drawableIn } from '../../scripts/assets/glyphs.ts';
import { readLines } from '../../scripts/assets/text/read.ts';
import { LANGUAGES } from '../../src/text/language.ts';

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

test.each(LANGUAGES)('the fonts have every character of every text in %s', (language) => {
  const templates = filesAt('locales/en');
  const lines = templates.flatMap((template) => readLines(template, language));
  expect(lines.map(({ key }) => key)).toContain('zooText.call');
  expect(missingFrom(lines.map(({ message }) => message).join(''))).toEqual([]);
});
