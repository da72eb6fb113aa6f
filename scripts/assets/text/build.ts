import { writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { LANGUAGES, type Language } from '../../../src/text/language.ts';
import { accessorModule, languageModule } from './modules.ts';
import { readLines } from './read.ts';

/** Each game's `GAME-page.pot` is needed at once, as `page.pot` is, so they make one download. */
const moduleNameOf = (template: string) => basename(template, '.pot').replace(/^\w+-page$/, 'page');

/** Compiles the English templates and their translations, and names the lines that fall back to English. */
export async function buildText(outDir: string, templates: readonly string[]): Promise<void> {
  for (const name of new Set(templates.map(moduleNameOf))) {
    const own = templates.filter((template) => moduleNameOf(template) === name);
    const linesIn = (language: Language) => own.flatMap((template) => readLines(template, language));
    const english = linesIn('en');
    await writeFile(join(outDir, `${name}.ts`), accessorModule(name, english));
    for (const language of LANGUAGES) {
      const lines = linesIn(language);
      for (const { key, fault } of lines) if (fault) console.warn(`${language}: ${key} ${fault}.`);
      await writeFile(join(outDir, `${name}.${language}.ts`), languageModule(lines, english));
    }
  }
}
