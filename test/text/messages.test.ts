import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { transform } from 'esbuild';
import { describe, expect, test, vi } from 'vitest';
import { translationFaults } from '../../scripts/assets/text/faults.ts';
import { accessorModule, languageModule } from '../../scripts/assets/text/modules.ts';
import { englishLines, translatedLines } from '../../scripts/assets/text/read.ts';
import { inScratchFolder } from '../../scripts/folders.ts';
import { formatterFor } from '../../src/text/format.ts';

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

describe('the check of translations', () => {
  const TITLE = entry('deskText.title', 'Desk', 'x');
  const cats = (forms) => entry('deskText.cats', CATS, `{cats, plural, ${forms.replace(/\S+/g, '$& {#}')}}`);

  const faultsOf = (files) =>
    inScratchFolder(async (folder) => {
      for (const [path, text] of Object.entries({ 'en/desk.pot': TEMPLATE, ...files })) {
        mkdirSync(dirname(join(folder, path)), { recursive: true });
        writeFileSync(join(folder, path), text);
      }
      return translationFaults(folder).map((fault) => fault.slice(folder.length + 1).replaceAll(sep, '/'));
    });

  test.each([
    ['ru', 'one few many other', []],
    ['ru', 'one other', ['many, few']],
    ['ru', '=1 few many other', ['one']],
    ['de', '=1 other', []],
    ['de', 'other', ['one']],
    ['fr', 'one other', []],
    ['tr', '=0 other', []],
    ['ja', 'other', []],
  ])('finds what %s lacks beside the forms %s', async (language, forms, lacks) => {
    expect(await faultsOf({ [`${language}/desk.po`]: TITLE + cats(forms) })).toEqual(
      lacks.map((missing) => `${language}/desk.po: deskText.cats lacks plural forms: ${missing}.`),
    );
  });

  test('names lines and files that are missing or left over', async () => {
    expect(await faultsOf({ 'ja/desk.po': TITLE + entry('deskText.dogs', 'Dogs', 'x'), 'ko/bed.po': '' })).toEqual([
      'ja/desk.po: deskText.cats is missing.',
      'ja/desk.po: deskText.dogs has no English any more.',
      'ko/desk.po is missing.',
      'ko/bed.po has no English template.',
    ]);
  });

  test('refuses a folder that no language tag names', async () => {
    await expect(faultsOf({ 'pt_BR/desk.po': '' })).rejects.toThrow('such as nl or pt-BR');
  });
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
