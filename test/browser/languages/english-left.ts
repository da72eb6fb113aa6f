import { readdirSync } from 'node:fs';
import { parse, TYPE } from '@formatjs/icu-messageformat-parser';
import { readLines } from '../../../scripts/assets/text/read.ts';
import { range } from '../../../src/core/lists.ts';

/** So many words in a row are never the same in two languages by chance. */
const SENTENCE = 3;

const wordsIn = (text) => text.toLowerCase().match(/\p{Script=Latin}{2,}/gu) ?? [];

/** What an ICU message can show, without the names of its arguments and cases. */
const literalsIn = (elements) =>
  elements.flatMap(({ type, value, options = {}, children = [] }) =>
    type === TYPE.literal
      ? [value]
      : literalsIn([...Object.values(options).flatMap(({ value }) => value), ...children]),
  );

/** The words that the browser supplies, for lists and dates. */
function wordsOfIntl(language) {
  const days = range(12).map((month) => new Date(2027, month, 1));
  const styles = [{ dateStyle: 'full' }, { dateStyle: 'medium' }, { month: 'short' }, { weekday: 'short' }];
  const dates = styles.flatMap((style) => days.map((day) => day.toLocaleDateString(language, style)));
  return wordsIn([...dates, new Intl.ListFormat(language).format(['1', '2'])].join(' '));
}

const vocabularies = new Map();

/** Every word in Latin letters that a language's own lines have. Those that fell back to English do not count. */
function vocabularyOf(language) {
  if (!vocabularies.has(language)) {
    const templates = readdirSync('locales/en').filter((name) => name.endsWith('.pot'));
    const lines = templates.flatMap((name) => readLines(`locales/en/${name}`, language));
    const literals = lines.flatMap(({ message, fault }) => (fault ? [] : literalsIn(parse(message))));
    vocabularies.set(language, new Set([...literals.flatMap(wordsIn), ...wordsOfIntl(language)]));
  }
  return vocabularies.get(language);
}

/**
 * Compares a screen's texts with those that it had in English. A text is English if it is a whole sentence from there,
 * or keeps a word from there that the language's catalogue lacks. `given` are the names and codes that people gave.
 */
export function englishLeft(texts, language, english, given) {
  const givenWords = new Set(given.flatMap(wordsIn));
  const ownWordsIn = (text) => wordsIn(text).filter((word) => !givenWords.has(word));
  const englishWords = new Set(english.flatMap(ownWordsIn));
  const isEnglish = (word) => englishWords.has(word) && !vocabularyOf(language).has(word);
  const isCopied = (text) => english.includes(text) && new Set(ownWordsIn(text)).size >= SENTENCE;
  return texts
    .filter((text) => isCopied(text) || ownWordsIn(text).some(isEnglish))
    .map((text) => `“${text}” is English`);
}
