import { type Language, type Sections, setLanguage } from './catalogue.ts';

/** English comes with the code that uses it. Any other language is one file, which only its readers fetch. */
const SECTIONS: Readonly<Record<Language, () => Promise<Sections>>> = {
  en: async () => ({}),
  'zh-TW': async () => (await import('./zh-TW.ts')).sections,
};

let wanted: Language = 'en';

/** Switches the page's language once its text has arrived, unless another was asked for meanwhile. */
export async function loadLanguage(language: Language): Promise<void> {
  wanted = language;
  const sections = await SECTIONS[language]();
  if (wanted === language) setLanguage(language, sections);
}
