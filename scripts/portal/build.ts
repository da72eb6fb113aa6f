import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { paintCovers } from './covers.ts';
import { COVER_SIZES, isPortal } from './portals.ts';
import { zipFor } from './zip.ts';

const names = process.argv.slice(2);
if (names.length === 0 || !names.every(isPortal)) {
  console.error(`Usage: npm run build:portal -- ${Object.keys(COVER_SIZES).join('|')}`);
  process.exit(1);
}

for (const portal of names) {
  const folder = join(process.env.PORTALS_DIR ?? 'portals', portal);
  const zip = join(folder, `abra-zoo-${portal}.zip`);
  mkdirSync(folder, { recursive: true });
  writeFileSync(zip, await zipFor(portal));
  console.log(zip);
  for (const { size, png } of await paintCovers(COVER_SIZES[portal])) {
    const cover = join(folder, `cover-${size.join('x')}.png`);
    writeFileSync(cover, png);
    console.log(cover);
  }
}
