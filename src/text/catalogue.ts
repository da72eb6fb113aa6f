import { store } from '../core/store.ts';

export const LANGUAGES = ['en', 'zh-TW'] as const;
export type Language = (typeof LANGUAGES)[number];

export const language = store<Language>('en');

/**
 * One section of the catalogue. English gives its type, so no language can lack an entry or take other arguments.
 * Call the result to get the section in the current language.
 */
export function catalogue<Section>(sections: { en: Section; 'zh-TW': NoInfer<Section> }): () => Section {
  return () => sections[language.get()];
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
