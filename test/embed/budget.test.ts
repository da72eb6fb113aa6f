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
    expect(() => checkBudget(site, 'zoo', ['spaces.js', 'noise.js'])).not.toThrow();
    expect(() => checkBudget(site, 'zoo', ['picture.webp', 'noise.js'])).toThrow(
      /zoo needs 332\d{3}.*files: noise\.js/,
    );
  }));
