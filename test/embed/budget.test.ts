import { randomBytes } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { checkBudget } from '../../scripts/build/budget.ts';
import { inScratchFolder } from '../../scripts/folders.ts';

test('the build fails above 330 KB of gzip, and names the largest file', () =>
  inScratchFolder(async (site) => {
    writeFileSync(join(site, 'noise.js'), randomBytes(320_000));
    writeFileSync(join(site, 'spaces.js'), ' '.repeat(1_000_000));
    writeFileSync(join(site, 'picture.webp'), randomBytes(12_000));
    expect(() => checkBudget(site, 'zoo', 'ru', ['spaces.js', 'noise.js'])).not.toThrow();
    expect(() => checkBudget(site, 'zoo', 'ru', ['picture.webp', 'noise.js'])).toThrow(
      /zoo in ru needs 332\d{3}.*files: noise\.js/,
    );
  }));

test.each(['ja', 'ko', 'zh-CN', 'zh-TW'])('in %s, it fails above 400 KB', (language) =>
  inScratchFolder(async (site) => {
    writeFileSync(join(site, 'noise.js'), randomBytes(399_000));
    writeFileSync(join(site, 'font.woff2'), randomBytes(1000));
    expect(() => checkBudget(site, 'zoo', language, ['noise.js'])).not.toThrow();
    expect(() => checkBudget(site, 'zoo', language, ['noise.js', 'font.woff2'])).toThrow(/the budget is 400000/);
  }),
);
