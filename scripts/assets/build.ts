import { readFileSync } from 'node:fs';
import { filesAt, hashOf, refresh } from './cache.ts';
import { PICTURE_FOLDERS, SOUND_FOLDERS } from './sources.ts';
import { languagesIn, ownName } from './text/languages.ts';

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
const templates = messageFiles.filter((file) => file.endsWith('.pot'));
const languages = languagesIn();
const ownNames = Object.fromEntries(languages.map((language) => [language, ownName(language, languages)]));

const FONT_CODE = 'scripts/assets/fonts';
const FONT_PACKAGES = [
  'subset-font',
  'fontkit',
  ...Object.keys(versions).filter((name) => name.startsWith('@fontsource/')),
];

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
    name: 'fonts/common',
    files: [FONT_CODE],
    packages: FONT_PACKAGES,
    text: JSON.stringify(ownNames),
    build: async (outDir) => (await import('./fonts/build.ts')).buildCommonFonts(outDir, ownNames),
  },
  {
    name: 'fonts/typed-names',
    files: [FONT_CODE, ...filesAt('locales').filter((file) => file.endsWith('online.po'))],
    packages: FONT_PACKAGES,
    build: async (outDir) => (await import('./fonts/typed-names.ts')).buildTypedNameFonts(outDir, languages),
  },
  ...languages.map((language) => ({
    name: `fonts/${language}`,
    files: [FONT_CODE, `locales/${language}`],
    packages: FONT_PACKAGES,
    build: async (outDir: string) => (await import('./fonts/build.ts')).buildFontsOf(language, outDir),
  })),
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
