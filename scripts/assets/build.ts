import { readFileSync } from 'node:fs';
import { filesAt, hashOf, refresh } from './cache.ts';
import { PICTURE_FOLDERS, SOUND_FOLDERS } from './sources.ts';

const { dependencies, devDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
const versions: Record<string, string> = { ...dependencies, ...devDependencies };

interface Job {
  readonly name: string;
  readonly files: readonly string[];
  readonly packages: readonly string[];
  readonly text?: string;
  /** Imports its tools itself, so that a job with nothing to do costs nothing. */
  build(outDir: string): Promise<void>;
}

const messageFiles = filesAt('locales');
const sources = [...filesAt('src').filter((file) => /\.tsx?$/.test(file)), ...messageFiles];
const templates = messageFiles.filter((file) => file.endsWith('.pot'));
const wideCharacters = sources.flatMap((file) => readFileSync(file, 'utf8').match(/\P{ASCII}/gu) ?? []);
const characters = [...new Set(wideCharacters)].sort().join('');

const JOBS: readonly Job[] = [
  {
    name: 'phaser',
    files: ['scripts/assets/phaser'],
    packages: ['phaser', 'esbuild'],
    build: async (outDir) => (await import('./phaser/bundle.ts')).bundlePhaser(outDir),
  },
  {
    name: 'text',
    files: ['scripts/assets/text', ...messageFiles],
    packages: ['gettext-parser', 'icu-minify', '@formatjs/icu-messageformat-parser'],
    build: async (outDir) => (await import('./text/build.ts')).buildText(outDir, templates),
  },
  {
    name: 'fonts',
    files: ['scripts/assets/fonts.ts', 'scripts/assets/glyphs.ts', 'scripts/assets/name-characters.ts'],
    packages: ['@fontsource/fredoka', '@fontsource/huninn', 'subset-font', 'fontkit'],
    text: characters,
    build: async (outDir) => (await import('./fonts.ts')).buildFonts(outDir, characters),
  },
  {
    name: 'pictures',
    files: ['scripts/assets/pictures.ts', ...PICTURE_FOLDERS.map(({ path }) => path)],
    packages: [],
    build: async (outDir) => (await import('./pictures.ts')).buildPictures(outDir),
  },
  {
    name: 'sounds',
    files: [
      'scripts/assets/sounds.ts',
      'src/audio/sounds.ts',
      'src/audio/synth',
      ...SOUND_FOLDERS.map(({ path }) => `${path}/sounds.ts`),
    ],
    packages: ['wasm-media-encoders'],
    build: async (outDir) => (await import('./sounds.ts')).buildSounds(outDir),
  },
];

await Promise.all(
  JOBS.map(({ name, files, packages, text = '', build }) => {
    const hash = hashOf(files, text + packages.map((dependency) => versions[dependency]).join());
    return refresh(`generated/${name}`, hash, build);
  }),
);
