import { writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { languagesIn, ownName } from './languages.ts';
import { accessorModule, importsOf, languageModule } from './modules.ts';
import { BOOT_TEMPLATE, readLines } from './read.ts';

/** The file that every page starts with. */
const FIRST = 'page';

/** Each game's `GAME-page.pot` is needed at once, as `page.pot` is, so they make one download. */
const moduleNameOf = (template: string) => basename(template, '.pot').replace(/^\w+-page$/, FIRST);

/** Compiles the English templates and their translations. A line that is not sound falls back to English. */
export async function buildText(outDir: string, templates: readonly string[]): Promise<void> {
  const write = (file: string, ...code: string[]) => writeFile(join(outDir, file), code.join('\n'));
  const languages = languagesIn();
  const names = [...new Set(templates.filter((template) => template !== BOOT_TEMPLATE).map(moduleNameOf))];
  const ownNames = Object.fromEntries(languages.map((language) => [language, ownName(language, languages)]));
  await write('languages.ts', `export const LANGUAGES = ${JSON.stringify(languages)} as const;`);
  await write('language-names.ts', `export const LANGUAGE_NAMES = ${JSON.stringify(ownNames)};`);
  await write(
    'first-files.ts',
    importsOf(
      'FIRST_FILES',
      languages.map((language) => [language, `${FIRST}.${language}.ts`]),
    ),
  );

  for (const name of names) {
    const own = templates.filter((template) => moduleNameOf(template) === name);
    const linesIn = (language: string) => own.flatMap((template) => readLines(template, language));
    await write(`${name}.ts`, accessorModule(name, linesIn('en')));
    for (const language of languages) {
      const others = names
        .filter((other) => other !== FIRST)
        .map((other) => [other, `${other}.${language}.ts`] as const);
      await write(
        `${name}.${language}.ts`,
        languageModule(linesIn(language)),
        name === FIRST ? importsOf('others', others) : '',
        name === FIRST ? `export { fonts } from '../fonts/${language}/files.ts';` : '',
      );
    }
  }
}
