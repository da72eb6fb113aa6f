import { existsSync, readFileSync } from 'node:fs';
import { po } from 'gettext-parser';
import type { Language } from '../../../src/text/language.ts';
import { wrongArguments } from './arguments.ts';

/** A message as the readers of one language get it. */
export interface Line {
  readonly key: string;
  /** In ICU's syntax. */
  readonly message: string;
  readonly language: Language;
  /** Why the line has fallen back to English. */
  readonly fault?: string;
}

const entriesOf = (source: string) =>
  Object.values(po.parse(source).translations)
    .flatMap((byEnglish) => Object.values(byEnglish))
    .filter(({ msgctxt }) => msgctxt);

type Entry = ReturnType<typeof entriesOf>[number];

function faultOf(english: string, entries: readonly Entry[]): string | undefined {
  const entry = entries.find(({ msgid }) => msgid === english) ?? entries[0];
  if (!entry?.msgstr[0]) return 'is missing';
  if (entry.msgid !== english || entry.comments?.flag?.includes('fuzzy')) return 'is older than its English';
  try {
    const wrong = wrongArguments(english, entry.msgstr[0]);
    return wrong.length > 0 ? `has wrong arguments: ${wrong.join(', ')}` : undefined;
  } catch (error) {
    return `is not valid ICU (${error})`;
  }
}

/** Each line of an English template, in its translation if that is there, sound and up to date. */
export function linesOf(template: string, language: Language, translation: string): Line[] {
  const translated = entriesOf(translation);
  return entriesOf(template).map(({ msgctxt: key = '', msgid: english }) => {
    if (language === 'en') return { key, message: english, language };
    const entries = translated.filter(({ msgctxt }) => msgctxt === key);
    const fault = faultOf(english, entries);
    const message = entries.find(({ msgid }) => msgid === english)?.msgstr[0];
    return message && !fault ? { key, message, language } : { key, message: english, language: 'en', fault };
  });
}

/** `template` is a path such as `locales/en/page.pot`, whose translations lie at `locales/LANGUAGE/page.po`. */
export function readLines(template: string, language: Language): Line[] {
  const path = template.replace(/\ben([\\/][^\\/]+)\.pot$/, `${language}$1.po`);
  return linesOf(readFileSync(template, 'utf8'), language, existsSync(path) ? readFileSync(path, 'utf8') : '');
}
