// Needs `npm run assets`.
import { readFileSync } from 'node:fs';
import { create } from 'fontkit';
import { describe, expect, test } from 'vitest';
import { LANGUAGE_NAMES } from '../../generated/text/language-names.ts';
import { filesAt } from '../../scripts/assets/cache.ts';
import { charactersOf, LATER_LINES } from '../../scripts/assets/fonts/characters.ts';
import { drawableIn } from '../../scripts/assets/fonts/glyphs.ts';
import { readLines } from '../../scripts/assets/text/read.ts';
import { language as current, LANGUAGES, listed, percent } from '../../src/text/language.ts';

const FREDOKA = 'generated/fonts/common/fredoka.woff2';
/** What the code writes between words and before numbers. */
const SIGNS = '·×–−±…';

function missingFrom(files, text) {
  // No font here has the narrow no-break space. The shaper makes it from the space, as test/browser/fonts.spec.ts shows.
  const characters = charactersOf(text.replaceAll('\u202f', ' '));
  const drawable = new Set(files.flatMap((file) => drawableIn(readFileSync(file), characters)));
  return characters.filter((character) => !drawable.has(character));
}

const ownFonts = (language) => filesAt(`generated/fonts/${language}`).filter((file) => file.endsWith('.woff2'));
const fontsOf = (language) => [FREDOKA, ...ownFonts(language)];
const linesOf = (language, names = /./) =>
  filesAt('locales/en').flatMap((template) => (names.test(template) ? readLines(template, language) : []));
const wordsOf = (lines) => lines.map(({ message }) => message).join('');

test('a character that no font has is noticed', () => {
  expect(missingFrom(fontsOf('zh-TW'), 'aक兔，')).toEqual(['क']);
});

test('Traditional Chinese takes 真 from another font than Huninn, which draws it in an old form', () => {
  const files = ownFonts('zh-TW').filter((file) => missingFrom([file], '真').length === 0);
  expect(files.map((file) => create(readFileSync(file)).familyName)).toEqual([expect.stringContaining('Zen Maru')]);
});

describe.each(LANGUAGES)('in %s', (language) => {
  test('every character of the words has a glyph, in capitals too', () => {
    const words = wordsOf(linesOf(language));
    expect(words.length).toBeGreaterThan(10_000);
    expect(missingFrom(fontsOf(language), words + words.toLocaleUpperCase(language) + SIGNS)).toEqual([]);
  });

  test('so has every character of dates, numbers and lists', () => {
    current.set(language);
    const days = Array.from({ length: 12 }, (_, month) => new Date(2027, month, 1 + month * 2));
    const styles = [{ month: 'short', day: 'numeric' }, { year: 'numeric', month: 'long' }, { weekday: 'narrow' }];
    const dates = styles.flatMap((style) => days.map((day) => day.toLocaleDateString(language, style)));
    const text = [...dates, percent(0.5), (12_345).toLocaleString(language), listed(['A', 'B', 'C'])];
    expect(missingFrom(fontsOf(language), text.join(''))).toEqual([]);
  });

  test.each(['abra', 'zoo'])('the fonts that the budget counts set the menu and the table of %s', (game) => {
    const counted = fontsOf(language).filter((file) => new RegExp(`(fredoka|page|tables|${game})\\.`).test(file));
    const lines = linesOf(language, new RegExp(`(page|${game}-table)\\.pot$`)).filter(
      ({ key }) => !LATER_LINES.test(key),
    );
    expect(missingFrom(counted, wordsOf(lines))).toEqual([]);
  });

  test('its own name is set by files of a few kilobytes', () => {
    const files = filesAt('generated/fonts/common').filter((file) => file.includes(`name-${language}-`));
    expect(missingFrom([FREDOKA, ...files], LANGUAGE_NAMES[language])).toEqual([]);
    for (const file of files) expect(readFileSync(file).length).toBeLessThan(3000);
  });
});

const NAMES = {
  'zh-TW': '王小明陳怡君歐陽志豪',
  'zh-CN': '张伟刘子涵陈欣怡',
  ja: '佐藤陽翔さくらヴィッキー',
  ko: '김민준박서연최지우',
  ru: 'ЁлкаЭдуардЇжак',
  tr: 'ÇağlaİpekŞükrü',
};

test.each(Object.entries(NAMES).filter(([language]) => LANGUAGES.includes(language)))(
  'the fonts of %s set common names without the help of Fredoka',
  (language, names) => expect(missingFrom(ownFonts(language), names)).toEqual([]),
);

test('any page can set common names, and those that the game suggests, in every language', () => {
  const files = filesAt('generated/fonts/typed-names').filter((file) => file.endsWith('.woff2'));
  const suggested = LANGUAGES.flatMap((language) => linesOf(language, /online\.pot$/)).filter(({ key }) =>
    key.startsWith('strangerNames.'),
  );
  expect(wordsOf(suggested)).toContain('민트');
  expect(missingFrom([FREDOKA, ...files], `${wordsOf(suggested)}${Object.values(NAMES)}토끼Łukasz`)).toEqual([]);
});
