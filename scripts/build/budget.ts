import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { type Plugin, type Rolldown, runnerImport } from 'vite';
import { GAME_IDS, type GameId } from '../../src/core/rules.ts';
import { languagesIn } from '../assets/text/languages.ts';
import { chunksOf, filesOfAssets, withImports } from './chunks.ts';

export const BUDGET_BYTES = 330_000;
/** For the scripts that have a glyph for each word or syllable. */
const LARGE_SCRIPTS = { codes: ['Hans', 'Hant', 'Jpan', 'Kore'], bytes: 400_000 };
/** Lists, for each language and game, the files that were counted. A browser test checks that the page asks for no others. */
export const BUDGET_FILE = 'first-load.json';

const FIXED_FILES = ['index.html', 'icon.svg', 'icon-192.png', 'manifest.webmanifest'];
const LOGO = 'src/art/assets/logo.svg';

/** The modules that the page imports on the way from the menu to the first move. Each brings its static imports. */
const pageModules = (game: GameId) => [
  'src/main.tsx',
  'src/screens/show-poster.ts',
  ...GAME_IDS.map((each) => `src/games/${each}/art/poster.ts`),
  'src/scene/stage.ts',
  'src/app/session.ts',
  'src/screens/table/table.tsx',
  `src/games/${game}/ui.ts`,
];
/** Unlike the benchmark, the budget counts the default bots, which the first lesson does not need. */
const workerModules = (game: GameId) => [
  'src/app/worker/worker.ts',
  `src/games/${game}/bots/easy.ts`,
  `src/games/${game}/bots/medium.ts`,
  `src/games/${game}/journey/habits.ts`,
];

/** A language's words and fonts for the menu and a game's table. */
function filesOfLanguage(bundle: Rolldown.OutputBundle, language: string, game: GameId): string[] {
  const words = ['page', `${game}-table`].map((name) => `generated/text/${name}.${language}.ts`);
  const fonts = ['fredoka.', ...['page', 'tables', game].map((part) => `${language}.${part}.`)];
  const isFont = (name: string) => name.endsWith('.woff2') && fonts.some((start) => name.startsWith(start));
  return [...filesOfModules(bundle, words), ...filesOfAssets(bundle, isFont)];
}

function filesOfModules(bundle: Rolldown.OutputBundle, modules: readonly string[]): Set<string> {
  const chunks = chunksOf(bundle);
  // A game need not have a file of each usual name.
  const present = modules.filter((module) => !module.startsWith('src/games/') || existsSync(module));
  const files = present.map((module) => {
    const isModule = (id: string | null) => id?.endsWith(`/${module}`);
    const chunk =
      chunks.find(({ facadeModuleId }) => isModule(facadeModuleId)) ??
      chunks.find(({ moduleIds }) => moduleIds.some(isModule));
    if (!chunk) throw new Error(`The download budget counts ${module}, which is not in the build.`);
    return chunk.fileName;
  });
  return withImports(bundle, files);
}

/** Throws, naming the largest files, if they pass the language's budget. */
export function checkBudget(site: string, game: GameId, language: string, files: readonly string[]): void {
  const { script = '' } = new Intl.Locale(language).maximize();
  const budget = LARGE_SCRIPTS.codes.includes(script) ? LARGE_SCRIPTS.bytes : BUDGET_BYTES;
  const sizes = files.map((file) => ({ file, bytes: gzipSync(readFileSync(join(site, file))).length }));
  const total = sizes.reduce((sum, { bytes }) => sum + bytes, 0);
  if (total <= budget) return;
  const largest = sizes.sort((first, second) => second.bytes - first.bytes).slice(0, 5);
  throw new Error(
    `The first move of ${game} in ${language} needs ${total} gzip bytes, and the budget is ${budget}. ` +
      `The largest files: ${largest.map(({ file, bytes }) => `${file} (${bytes})`).join(', ')}.`,
  );
}

/** Fails the build if either game's first move, in any language, needs too large a download. The worker is bundled apart. */
export function downloadBudget(): { readonly page: Plugin; worker(): Plugin } {
  const workerBundle: Rolldown.OutputBundle = {};
  return {
    worker: () => ({
      name: 'download-budget',
      generateBundle: (_, bundle) => void Object.assign(workerBundle, bundle),
    }),
    page: {
      name: 'download-budget',
      writeBundle: {
        sequential: true,
        async handler({ dir = 'dist' }, bundle) {
          const { module } = await runnerImport<typeof import('./first-pictures.ts')>(
            './scripts/build/first-pictures.ts',
          );
          const filesOf = (game: GameId) => [
            ...FIXED_FILES,
            ...filesOfModules(bundle, [...pageModules(game), ...module.firstCharacters(game)]),
            ...filesOfModules(workerBundle, workerModules(game)),
            ...Object.values(bundle).flatMap((file) =>
              file.type === 'asset' && file.originalFileNames.includes(LOGO) ? [file.fileName] : [],
            ),
            ...filesOfAssets(bundle, (name) => module.firstPictures(game).some((picture) => name === `${picture}.svg`)),
          ];
          const counted: Record<string, Record<string, string[]>> = {};
          for (const game of GAME_IDS) {
            const common = filesOf(game);
            for (const language of languagesIn()) {
              const files = [...new Set([...common, ...filesOfLanguage(bundle, language, game)])];
              checkBudget(dir, game, language, files);
              counted[language] = { ...counted[language], [game]: files };
            }
          }
          writeFileSync(join(dir, BUDGET_FILE), JSON.stringify(counted));
        },
      },
    },
  };
}
