import { expect, onTestFinished, test, vi } from 'vitest';
import { ownName } from '../../scripts/assets/text/languages.ts';
import { nearestOf } from '../../src/text/nearest.ts';

const LANGUAGES = ['en', 'de', 'es', 'ja', 'pt-BR', 'zh-CN', 'zh-TW'];

test.each([
  ['zh zh-CN zh-SG zh-Hans zh-Hans-HK zh-Hans-TW zh-!', 'zh-CN'],
  ['zh-TW zh-HK zh-MO zh-Hant zh-Hant-CN ZH_tw', 'zh-TW'],
  ['pt pt-PT pt_BR', 'pt-BR'],
  ['es-419 es-MX ES', 'es'],
  ['nl english * dea', undefined],
])('the tags %s get %s', (tags, language) => {
  expect(new Set(tags.split(' ').map((tag) => nearestOf(LANGUAGES, [tag])))).toEqual(new Set([language]));
});

test('the first tag that any language suits decides', () => {
  expect(nearestOf(LANGUAGES, ['', 'nl-BE', 'de-AT', 'en'])).toBe('de');
});

test('the region decides between two forms in one script', () => {
  expect(['pt-PT', 'pt'].map((tag) => nearestOf(['pt-BR', 'pt-PT'], [tag]))).toEqual(['pt-PT', 'pt-BR']);
});

test('a browser that is too old for the game is told so in its own form of Chinese', () => {
  vi.stubGlobal('Intl', {});
  onTestFinished(vi.unstubAllGlobals);
  expect(['zh-TW', 'zh-tw', 'zh-CN'].map((tag) => nearestOf(LANGUAGES, [tag]))).toEqual(['zh-TW', 'zh-TW', 'zh-CN']);
});

test('each language is named in itself', () => {
  expect(LANGUAGES.map((tag) => ownName(tag, LANGUAGES)).join()).toBe(
    'English,Deutsch,Español,日本語,Português (Brasil),简体中文,繁體中文',
  );
});
