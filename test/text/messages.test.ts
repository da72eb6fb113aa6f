import { transform } from 'esbuild';
import { describe, expect, test, vi } from 'vitest';
import { filesAt } from '../../scripts/assets/cache.ts';
import { accessorModule, languageModule } from '../../scripts/assets/text/modules.ts';
import { englishLines, readLines, translatedLines } from '../../scripts/assets/text/read.ts';
import { formatterFor } from '../../src/text/format.ts';
import { LANGUAGES } from '../../src/text/language.ts';

const CATS = '{name} has {cats, plural, one {# cat} other {# cats}}';
const entry = (key, english, translation = '') => `msgctxt "${key}"\nmsgid "${english}"\nmsgstr "${translation}"\n\n`;
const TEMPLATE = entry('deskText.title', 'Desk') + entry('deskText.cats', CATS);
const ENGLISH = englishLines(TEMPLATE);

/** What a reader of Chinese gets from this translation of the line about cats. */
async function translated(cats) {
  const lines = translatedLines(ENGLISH, 'zh-TW', entry('deskText.title', 'Desk', '書桌') + cats);
  const { code } = await transform(languageModule(lines), {
    loader: 'ts',
    format: 'iife',
    globalName: 'file',
  });
  const { deskText } = new Function(`${code} return file.default;`)()(formatterFor);
  return { title: deskText.title, cats: deskText.cats({ name: 'Mei', cats: 1 }), fault: lines[1].fault };
}

test.each(LANGUAGES)('%s has every line, up to date and with the arguments of its English', (language) => {
  const templates = filesAt('locales/en');
  const lines = templates.flatMap((template) => readLines(template, language));
  expect(lines.length).toBeGreaterThan(900);
  expect(lines.filter(({ fault }) => fault)).toEqual([]);
});

describe('a translation', () => {
  test.each([
    ['{name}有 {cats, number} 隻貓', 'Mei有 1 隻貓'],
    ['有<spaced>{cats}</spaced> 隻貓', '有 1 隻貓'],
    ['有貓', '有貓'],
  ])('%s is shown', async (message, shown) => {
    expect(await translated(entry('deskText.cats', CATS, message))).toEqual({ title: '書桌', cats: shown });
  });

  test.each([
    ['is missing', ''],
    ['is missing', entry('deskText.cats', CATS)],
    ['is older than its English', entry('deskText.cats', '{name} has cats', '{name}有貓')],
    ['is older than its English', `#, fuzzy\n${entry('deskText.cats', CATS, '{name}有貓')}`],
    ['has wrong arguments: dogs', entry('deskText.cats', CATS, '{dogs} 隻')],
    ['has wrong arguments: name', entry('deskText.cats', CATS, '{name, plural, other {# 隻}}')],
    ['is not valid ICU', entry('deskText.cats', CATS, '{cats 隻')],
    ['is not valid ICU', entry('deskText.cats', CATS, '<b>{cats}</b> 隻')],
  ])('that %s falls back to English and its plurals, alone (%#)', async (fault, cats) => {
    expect(await translated(cats)).toEqual({
      title: '書桌',
      cats: 'Mei has 1 cat',
      fault: expect.stringContaining(fault),
    });
  });
});

test('the types come from the English', () => {
  expect(accessorModule('desk', ENGLISH)).toContain('"cats": (values: { name: string; cats: number }) => string');
});

test('a reader fetches only their language, even for code that arrives while it changes', async () => {
  vi.resetModules();
  const en = vi.fn();
  const others = { late: async () => ({ default: () => '晚' }) };
  const FIRST_FILES = { en, 'zh-TW': async () => ({ default: () => '早', others }) };
  vi.doMock('../../generated/text/first-files.ts', () => ({ FIRST_FILES }));
  const { loadLanguage, messageFile } = await import('../../src/text/messages.ts');
  const early = messageFile('page');
  const changing = loadLanguage('zh-TW');
  const late = messageFile('late');
  await changing;
  expect([early(), late()]).toEqual(['早', '晚']);
  expect(en).not.toHaveBeenCalled();
});
