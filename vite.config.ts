import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';
import { downloadBudget } from './scripts/build/budget.ts';
import { firstWords } from './scripts/build/first-words.ts';
import { inlineStyles } from './scripts/build/inline-styles.ts';
import { thirdPartyNotices } from './scripts/build/notices.ts';
import { offline } from './scripts/build/offline.ts';
import { linkPreview } from './scripts/build/preview.ts';
import { separateDeflate } from './scripts/build/separate-deflate.ts';
import { BUILD_TARGETS } from './scripts/compatibility/oldest-browsers.ts';

/** What a match, a puzzle and a replay all need. */
const TABLE_CODE =
  /src\/(charts\/|room\/|screens\/table\/|app\/(run-table|known-rivals|finish-match|worker\/(run-job|job-runner))|ui\/(control|name|character|card-notes|stand-ins|styles\/(name|character))\.|games\/advisor)/;

/** A portal's adapter that the build does not use, and what only the server asks of a game, take their imports away. */
const treeshake = {
  moduleSideEffects: [{ test: /[\\/](embed[\\/]portals[\\/].*|games[\\/]\w+[\\/]hosting)\.ts$/, sideEffects: false }],
};

/** On a busy machine, every build would warn that it is slow. */
const checks = { bundlerTimings: false };

// A portal's build has the portal's name as its mode, and no service worker.
export default defineConfig(({ mode }) => {
  const budget = downloadBudget();
  const server = process.env.ABRA_ZOO_SERVER;
  if (server && !/^https?:\/\/[^\s?#]+$/.test(server)) {
    throw new Error(`ABRA_ZOO_SERVER must be an address such as https://play.example.com/, not "${server}".`);
  }
  return {
    base: './',
    envPrefix: ['ABRA_ZOO_SERVER', 'ABRA_ZOO_SITE'],
    plugins: [
      inlineStyles(),
      firstWords(),
      separateDeflate(),
      thirdPartyNotices(),
      linkPreview(process.env.ABRA_ZOO_SITE),
      mode === 'production' && [offline(), budget.page],
    ],
    resolve: {
      // The types stay Phaser's own; the code is the trimmed build of scripts/assets/phaser.
      alias: { phaser: fileURLToPath(new URL('generated/phaser/phaser.js', import.meta.url)) },
    },
    oxc: { jsx: { runtime: 'automatic', importSource: 'preact' } },
    worker: { format: 'es', plugins: () => [budget.worker()], rolldownOptions: { checks, treeshake } },
    build: {
      outDir: process.env.SITE_DIR ?? 'dist',
      emptyOutDir: true,
      target: BUILD_TARGETS,
      // An inlined font or sound would be downloaded by players who never need it.
      assetsInlineLimit: 0,
      modulePreload: { polyfill: false },
      rolldownOptions: {
        checks,
        // Small modules that always arrive together weigh less as one file. A module joins the first group that fits.
        output: {
          codeSplitting: {
            groups: [
              { name: 'index', tags: ['$initial'] },
              {
                name: 'painters',
                test: /src[\\/](art[\\/](?!cast[\\/]characters|places|scenery[\\/]map)|scene[\\/](geometry|layout|seat-pieces|seating))/,
                minShareCount: 2,
              },
              {
                name: 'tables',
                test: (path) => TABLE_CODE.test(path.replaceAll('\\', '/')),
                minShareCount: 2,
              },
            ],
          },
        },
        treeshake,
      },
    },
  };
});
