import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import type { Plugin, Rolldown } from 'vite';
import { LANGUAGES } from '../../src/text/language.ts';
import { BUILD_TARGETS } from '../compatibility/oldest-browsers.ts';
import { pathsIn } from '../folders.ts';
import { BUDGET_FILE } from './budget.ts';
import { chunksOf, filesOfAssets, filesOnlyBehind } from './chunks.ts';
import { bootWordsIn, FAILURE_WORDS_FILE } from './first-words.ts';
import { PREVIEW_FILE } from './preview.ts';

const MANIFEST_FILE = 'manifest.webmanifest';
/** `src/offline/register.ts` links the page to its language's. */
const manifestFileOf = (language: string) => `manifest.${language}.webmanifest`;
const WORKER_FILE = 'service-worker.js';

/** The folders of online tables and of game night. */
const ONLINE_CODE = /\/src\/(\w+\/)*(online|stage|hand|cup|learn|room-lesson)\//;

const manifestIn = (language: string) =>
  JSON.stringify({
    name: 'Abra & Zoo',
    short_name: 'Abra & Zoo',
    description: bootWordsIn(language).description,
    lang: language,
    categories: ['games'],
    start_url: './',
    scope: './',
    display: 'standalone',
    background_color: '#17102f',
    theme_color: '#17102f',
    icons: [192, 512].map((size) => ({ src: `icon-${size}.png`, sizes: `${size}x${size}`, type: 'image/png' })),
  });

/** The files that not every player's copy has. */
interface Exceptions {
  /** Of no use without a network. */
  readonly never: readonly string[];
  /** Kept only for the readers of that language. */
  readonly byLanguage: Readonly<Record<string, readonly string[]>>;
}

/** In every language, the message files whose accessors lie in these files. */
function wordsOf(bundle: Rolldown.OutputBundle, files: readonly string[]): string[] {
  const chunks = chunksOf(bundle);
  const modules = chunks.flatMap(({ fileName, moduleIds }) => (files.includes(fileName) ? moduleIds : []));
  const accessorOf = (id: string | null) => /^(.+\/generated\/text\/[\w-]+)\.[\w-]+\.ts$/.exec(id ?? '')?.[1];
  return chunks
    .filter(({ facadeModuleId }) => modules.includes(`${accessorOf(facadeModuleId)}.ts`))
    .map(({ fileName }) => fileName);
}

function exceptionsIn(bundle: Rolldown.OutputBundle): Exceptions {
  const onlineCode = filesOnlyBehind(bundle, ONLINE_CODE);
  const online = [...onlineCode, ...wordsOf(bundle, onlineCode)];
  const textIn = (language: string) => filesOnlyBehind(bundle, new RegExp(`/generated/text/.+\\.${language}\\.ts$`));
  const fontsOf = (language: string) =>
    filesOfAssets(bundle, (name) => name.startsWith(`${language}.`) && name.endsWith('.woff2'));
  const byLanguage = Object.fromEntries(
    LANGUAGES.map((language) => [
      language,
      [...textIn(language).filter((file) => !online.includes(file)), ...fontsOf(language)],
    ]),
  );
  const nameFonts = filesOfAssets(bundle, (name) => name.startsWith('typed-names.'));
  return {
    never: [BUDGET_FILE, FAILURE_WORDS_FILE, PREVIEW_FILE, ...LANGUAGES.map(manifestFileOf), ...online, ...nameFonts],
    byLanguage,
  };
}

/** Writes the service worker for the site as it lies in `site`. Any change to a file makes it a new release. */
export async function writeServiceWorker(
  site: string,
  { never, byLanguage }: Exceptions = { never: [], byLanguage: {} },
): Promise<void> {
  const paths = pathsIn(site).filter((path) => path !== WORKER_FILE);
  const hash = createHash('sha256');
  for (const path of paths) hash.update(path).update(readFileSync(join(site, path)));
  const html = readFileSync(join(site, 'index.html'), 'utf8');
  const entry = paths.find((path) => path.endsWith('.js') && html.includes(`src="./${path}"`));
  if (!entry) throw new Error('index.html names no entry script.');

  const apart = ['index.html', ...never, ...Object.values(byLanguage).flat()];
  const files = paths.filter((path) => !apart.includes(path));
  const id = hash.digest('hex').slice(0, 12);
  // Each language's list is a file of its own, so that a reader downloads no other's.
  for (const [language, own] of Object.entries(byLanguage)) {
    writeFileSync(join(site, `assets/offline.${language}-${id}.json`), JSON.stringify(own));
  }
  await build({
    entryPoints: ['src/offline/service-worker.ts'],
    outfile: join(site, WORKER_FILE),
    define: { RELEASE: JSON.stringify({ id, entry, files, languages: Object.keys(byLanguage) }) },
    bundle: true,
    minify: true,
    target: BUILD_TARGETS,
  });
}

/** Makes the site installable, and playable offline. */
export function offline(): Plugin {
  return {
    name: 'offline',
    apply: 'build',
    transformIndexHtml: () => [
      { tag: 'link', attrs: { rel: 'manifest', href: MANIFEST_FILE }, injectTo: 'head' },
      { tag: 'link', attrs: { rel: 'apple-touch-icon', href: 'icon-192.png' }, injectTo: 'head' },
    ],
    async writeBundle({ dir = 'dist' }, bundle) {
      writeFileSync(join(dir, MANIFEST_FILE), manifestIn('en'));
      for (const language of LANGUAGES) writeFileSync(join(dir, manifestFileOf(language)), manifestIn(language));
      await writeServiceWorker(dir, exceptionsIn(bundle));
    },
  };
}
