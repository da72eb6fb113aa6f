import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { languagesIn } from './languages.ts';
import { keysOf, readLines } from './read.ts';

/** One sentence for each line of a translation that falls back to English, or that translates nothing. */
export function translationFaults(folder = 'locales'): string[] {
  const namesIn = (language: string) =>
    readdirSync(join(folder, language)).flatMap((file) => /^(.+)\.pot?$/.exec(file)?.[1] ?? []);
  const templates = namesIn('en');
  const translations = languagesIn(folder).filter((language) => language !== 'en');
  return translations.flatMap((language) => {
    const present = namesIn(language);
    return [...new Set([...templates, ...present])].flatMap((name) => {
      const file = join(folder, language, `${name}.po`);
      if (!templates.includes(name)) return [`${file} has no English template.`];
      if (!existsSync(file)) return [`${file} is missing.`];
      const lines = readLines(join(folder, 'en', `${name}.pot`), language);
      const spare = keysOf(readFileSync(file, 'utf8')).filter((key) => !lines.some((line) => line.key === key));
      return [
        ...lines.flatMap(({ key, fault }) => (fault ? [`${file}: ${key} ${fault}.`] : [])),
        ...spare.map((key) => `${file}: ${key} has no English any more.`),
      ];
    });
  });
}
