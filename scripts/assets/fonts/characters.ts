import { readFileSync } from 'node:fs';
import { po } from 'gettext-parser';
import { GAME_IDS } from '../../../src/core/rules.ts';
import { filesAt } from '../cache.ts';

/** The lines of the first files that the way to a first move does not show. */
export const LATER_LINES = /^(refusalText|faultText|screenText\.settings)\.(?!language$)/;

/** Each character once, in order, but for those that are never drawn. */
export const charactersOf = (text: string) => [...new Set(text.match(/[^\p{Control}\p{DI}]/gu))].sort();

/** What `Intl` adds to a language's words, in its numbers, lists and dates. */
function formattedIn(language: string): string {
  const months = Array.from({ length: 12 }, (_, month) => new Date(2001, month, 1));
  const formats = [
    { month: 'short', day: 'numeric' },
    { year: 'numeric', month: 'long' },
  ] as const;
  return [
    (1234567.5).toLocaleString(language),
    (0.5).toLocaleString(language, { style: 'percent' }),
    new Intl.ListFormat(language).format(['a', 'b', 'i']),
    ...formats.flatMap((format) => months.map(new Intl.DateTimeFormat(language, format).format)),
  ].join('');
}

function weekdaysIn(language: string): string {
  const { format } = new Intl.DateTimeFormat(language, { weekday: 'narrow' });
  return Array.from({ length: 7 }, (_, day) => format(new Date(2001, 0, 1 + day))).join('');
}

/** The translations in a language's files of these names, in capitals too, since styles set some so. */
function wordsIn(language: string, names: RegExp, skipped?: RegExp): string {
  const words = filesAt(`locales/${language}`)
    .filter((file) => file.endsWith('.po') && names.test(file))
    .flatMap((file) => Object.values(po.parse(readFileSync(file)).translations))
    .flatMap((byEnglish) => Object.values(byEnglish))
    .flatMap(({ msgctxt, msgstr }) => (msgctxt && !skipped?.test(msgctxt) ? msgstr : []))
    .join('');
  return words + words.toLocaleUpperCase(language);
}

/** The names that the game offers to someone who has none. */
export const suggestedNamesIn = (language: string) => wordsIn(language, /online\.po$/, /^(?!strangerNames\.)/);

/**
 * A language's characters, by the part of the game that first needs them: `page` for the menu, `tables` for either
 * table, a game's id for its table alone, and `rest`. No character is in two parts.
 */
export function charactersByPart(language: string): Map<string, string[]> {
  const tables = GAME_IDS.map((game) => [game, wordsIn(language, new RegExp(`${game}-table\\.po$`))] as const);
  const isOnEveryTable = (character: string) => tables.every(([, words]) => words.includes(character));
  const texts = [
    ['page', wordsIn(language, /\bpage\.po$/, LATER_LINES) + formattedIn(language)],
    [
      'tables',
      charactersOf(tables.map(([, words]) => words).join(''))
        .filter(isOnEveryTable)
        .join(''),
    ],
    ...tables,
    ['rest', wordsIn(language, /./) + weekdaysIn(language)],
  ] as const;
  const firstPartWith = (character: string) => texts.find(([, text]) => text.includes(character))?.[0];
  return new Map(texts.map(([part, text]) => [part, charactersOf(text).filter((one) => firstPartWith(one) === part)]));
}
