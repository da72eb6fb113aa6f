import { build } from 'esbuild';
import compile from 'icu-minify/compile';
import type { Plugin } from 'vite';
import { languagesIn } from '../assets/text/languages.ts';
import { BOOT_TEMPLATE, readLines } from '../assets/text/read.ts';
import { chunksOf } from './chunks.ts';

export const FAILURE_WORDS_FILE = 'failure-words.js';

/** Vite leaves these in the page and in its plain script. */
const COMMENTS_AND_INDENTS = /^ *(?:<!--.*-->\n|\/\/ .*\n)?/gm;

export function bootWordsIn(language: string): Record<string, string> {
  const lines = readLines(BOOT_TEMPLATE, language);
  return Object.fromEntries(lines.map(({ key, message }) => [key.replace('bootText.', ''), String(compile(message))]));
}

/** Gives index.html the words of `boot.pot`, and the script that finds the reader's language before the game starts. */
export function firstWords(): Plugin {
  return {
    name: 'first-words',
    generateBundle() {
      const words = Object.fromEntries(languagesIn().map((language) => [language, bootWordsIn(language)]));
      // The mark tells a browser that the file is UTF-8, whatever its server says.
      const source = `\ufeffvar failureWords = ${JSON.stringify(words)};`;
      this.emitFile({ type: 'asset', fileName: FAILURE_WORDS_FILE, source });
    },
    transformIndexHtml: {
      order: 'post',
      async handler(template, { bundle }) {
        const english = bootWordsIn('en');
        const html = template.replace(/\{bootText\.(\w+)\}/g, (_, key: string) => english[key] ?? key);
        if (!bundle) return html;
        const words = languagesIn().map((language) => {
          const isFirst = (id: string | null) => id?.endsWith(`/generated/text/page.${language}.ts`);
          const file = chunksOf(bundle).find(({ facadeModuleId }) => isFirst(facadeModuleId))?.fileName;
          const { network, retry } = bootWordsIn(language);
          return [language, language === 'en' ? [file] : [file, network, retry]];
        });
        const { outputFiles } = await build({
          entryPoints: ['src/app/before-start.ts'],
          define: {
            FIRST_WORDS: JSON.stringify(Object.fromEntries(words)),
            FAILURE_WORDS_FILE: JSON.stringify(FAILURE_WORDS_FILE),
          },
          bundle: true,
          minify: true,
          charset: 'utf8',
          target: 'es2015',
          write: false,
        });
        return {
          html: html.replace(COMMENTS_AND_INDENTS, ''),
          tags: outputFiles.map(({ text }) => ({ tag: 'script', children: text, injectTo: 'head' })),
        };
      },
    },
  };
}
