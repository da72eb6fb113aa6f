import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

/** `npm run check` leaves these out. Only they may need the build. */
const SLOW = [
  // They start processes or install packages.
  'test/arena.test.ts',
  'test/cli/*.test.ts',
  'test/assets/compatibility.test.ts',
  'test/online/{faults,postgres,serve}.test.ts',
  // They train bots, or play many matches.
  'test/*/{bots,bots-training,coach,reasons}.test.ts',
  'test/study/{puzzles,review}.test.ts',
  'test/journey/{progress,tables}.test.ts',
  'test/online/{programs,secrets,show-time,stand-ins,trouble}.test.ts',
  // They try properties on many random cases.
  'test/engines/conformance.test.ts',
  'test/app/histories.test.ts',
  'test/charts/bad-connection.test.ts',
];

export default defineConfig({
  test: {
    projects: [
      { extends: true, test: { name: 'quick', include: ['test/**/*.test.ts'], exclude: SLOW } },
      { extends: true, test: { name: 'slow', include: SLOW } },
    ],
    setupFiles: ['test/text/setup.ts'],
    // The online tests spend much of their time waiting, and leave room for one more.
    maxWorkers: availableParallelism() + 1,
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
