// Paints the picture that a shared link shows. It is committed, so that a build needs no browser.
import sharp from 'sharp';
import { PREVIEW_FILE, PREVIEW_SIZE } from './build/preview.ts';
import { paintCovers } from './portal/covers.ts';

for (const { png } of await paintCovers([{ size: PREVIEW_SIZE, hasLogo: true }])) {
  await sharp(png).jpeg({ quality: 82, mozjpeg: true }).toFile(`public/${PREVIEW_FILE}`);
}
