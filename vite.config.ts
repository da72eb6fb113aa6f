import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';
import { thirdPartyNotices } from './scripts/build/notices.ts';

export default defineConfig({
  base: './',
  plugins: [thirdPartyNotices()],
  resolve: {
    // The types stay Phaser's own; the code is the trimmed build of scripts/assets/phaser.
    alias: { phaser: fileURLToPath(new URL('generated/phaser/phaser.js', import.meta.url)) },
  },
  oxc: { jsx: { runtime: 'automatic', importSource: 'preact' } },
  worker: { format: 'es' },
  build: {
    outDir: process.env.SITE_DIR ?? 'dist',
    emptyOutDir: true,
    target: 'es2022',
    // An inlined font or sound would be downloaded by players who never need it.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
  },
});
