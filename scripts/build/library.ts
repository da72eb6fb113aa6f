import { execSync } from 'node:child_process';
import { rm } from 'node:fs/promises';
import { build } from 'esbuild';

await rm('lib', { recursive: true, force: true });
await build({
  entryPoints: ['src/index.ts', 'src/cli/main.ts', 'src/cli/*-worker.ts'],
  outdir: 'lib',
  bundle: true,
  format: 'esm',
  platform: 'node',
  target: 'es2022',
});
// This project has neither DOM nor Node types, so it also proves that the library needs neither.
execSync('tsc --project scripts/build/tsconfig.library.json', { stdio: 'inherit' });
