import { store, type Watchable } from '../core/store.ts';

export const LANGUAGES = ['en', 'zh-TW'] as const;
export type Language = (typeof LANGUAGES)[number];

/** A language's sections, by their names. */
export type Sections = Readonly<Record<string, unknown>>;

const current = store<Language>('en');
let translations: Sections = {};

export const language: Watchable<Language> = current;

/** The type of a section in another language: it can neither lack an entry nor take other arguments. */
export type Translation<English extends () => unknown> = ReturnType<English>;

/**
 * Defines a section in English. Call the result to get it in the current language. Every other language exports its
 * own section under the same `name`.
 */
export function catalogue<Section>(name: string, english: Section): () => Section {
  return () => (translations[name] as Section | undefined) ?? english;
}

export function setLanguage(chosen: Language, sections: Sections): void {
  translations = sections;
  current.set(chosen);
}

/** The first of the browser's languages that we have. Any Chinese is nearer to Traditional than to English. */
export function nearestLanguage(tags: readonly string[]): Language {
  const tag = tags.find((candidate) => /^(en|zh)\b/i.test(candidate));
  return tag?.toLowerCase().startsWith('zh') ? 'zh-TW' : 'en';
}

export const percent = (share: number) => `${Math.round(share * 100)}%`;

/** For English entries. */
export const counted = (count: number, one: string, many = `${one}s`) => `${count} ${count === 1 ? one : many}`;

/** For Chinese entries, where a number stands apart from the characters before it. */
export const spaced = (text: string) => (/^\d/.test(text) ? ` ${text}` : text);

export function listed(items: readonly string[]): string {
  return new Intl.ListFormat(language.get() === 'en' ? 'en-GB' : 'zh-TW').format(items);
}
