import { execSync } from 'node:child_process';
import { rm } from 'node:fs/promises';
import { type BuildOptions, build, type Plugin } from 'esbuild';

const COMMON: BuildOptions = { bundle: true, packages: 'external', format: 'esm', platform: 'node', target: 'es2022' };

/** The command line speaks English, and never imports the other languages. */
const englishOnly: Plugin = {
  name: 'english-only',
  setup: (bundler) =>
    bundler.onResolve({ filter: /^\.\/page\.[\w-]+\.ts$/ }, ({ path }) => ({ external: path !== './page.en.ts' })),
};

await rm('lib', { recursive: true, force: true });
await build({ ...COMMON, entryPoints: ['src/index.ts', 'src/online/index.ts'], outdir: 'lib' });
// Split, so that a command loads only the packages that it uses.
await build({
  ...COMMON,
  entryPoints: ['src/cli/main.ts', 'src/cli/*-worker.ts'],
  outdir: 'lib/cli',
  splitting: true,
  plugins: [englishOnly],
});
// The first project has neither DOM nor Node types, so it also proves that the library needs neither.
for (const project of ['library', 'online']) {
  execSync(`tsc --project scripts/build/tsconfig.${project}.json`, { stdio: 'inherit' });
}
