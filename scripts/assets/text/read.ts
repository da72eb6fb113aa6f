import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { po } from 'gettext-parser';
import { argumentsOf, wrongArguments } from './arguments.ts';
import { missingPluralForms } from './plurals.ts';

/** The words of index.html, which no module holds. */
export const BOOT_TEMPLATE = join('locales', 'en', 'boot.pot');

/** A message as the readers of one language get it. */
export interface Line {
  readonly key: string;
  /** In ICU's syntax. */
  readonly message: string;
  readonly language: string;
  /** Whether its English does, so that the code calls it. */
  readonly takesArguments: boolean;
  /** Why the line has fallen back to English. */
  readonly fault?: string;
}

const entriesOf = (source: string) =>
  Object.values(po.parse(source).translations)
    .flatMap((byEnglish) => Object.values(byEnglish))
    .filter(({ msgctxt }) => msgctxt);

export const keysOf = (source: string) => entriesOf(source).map(({ msgctxt }) => msgctxt);

type Entry = ReturnType<typeof entriesOf>[number];

function faultOf(english: string, entries: readonly Entry[], language: string): string | undefined {
  const entry = entries.find(({ msgid }) => msgid === english) ?? entries[0];
  if (!entry?.msgstr[0]) return 'is missing';
  if (entry.msgid !== english || entry.comments?.flag?.includes('fuzzy')) return 'is older than its English';
  try {
    const wrong = wrongArguments(english, entry.msgstr[0]);
    if (wrong.length > 0) return `has wrong arguments: ${wrong.join(', ')}`;
    const missing = missingPluralForms(english, entry.msgstr[0], language);
    return missing.length > 0 ? `lacks plural forms: ${missing.join(', ')}` : undefined;
  } catch (error) {
    return `is not valid ICU (${error})`;
  }
}

function englishLine({ msgctxt: key = '', msgid: message }: Entry): Line {
  try {
    return { key, message, language: 'en', takesArguments: argumentsOf(message).size > 0 };
  } catch (cause) {
    throw new Error(`The English of ${key} is not valid ICU.`, { cause });
  }
}

export const englishLines = (template: string) => entriesOf(template).map(englishLine);

/** Each English line, in its translation if that is there, sound and up to date. */
export function translatedLines(english: readonly Line[], language: string, translation: string): Line[] {
  const translated = entriesOf(translation);
  return english.map((line) => {
    const entries = translated.filter(({ msgctxt }) => msgctxt === line.key);
    const fault = faultOf(line.message, entries, language);
    const message = entries.find(({ msgid }) => msgid === line.message)?.msgstr[0];
    return message && !fault ? { ...line, message, language } : { ...line, fault };
  });
}

const templates = new Map<string, Line[]>();

/** `template` is a path such as `locales/en/page.pot`, whose translations lie at `locales/LANGUAGE/page.po`. */
export function readLines(template: string, language: string): Line[] {
  const english = templates.get(template) ?? englishLines(readFileSync(template, 'utf8'));
  templates.set(template, english);
  if (language === 'en') return english;
  const path = template.replace(/\ben([\\/][^\\/]+)\.pot$/, `${language}$1.po`);
  return translatedLines(english, language, existsSync(path) ? readFileSync(path, 'utf8') : '');
}
