import { readFile, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import sharp from 'sharp';
import type { PictureList } from '../../src/art/picture-names.ts';
import { importFrom, PICTURE_FOLDERS } from './sources.ts';

/** Fluent's filters leave jagged edges, which a larger rendering smooths when it is scaled down. */
const OVERSAMPLING = 2;

/** Cuts one icon out of the set. Parsing all 100 MB of it would take longer than the rest of this job. */
function emojiSvg(iconSet: Buffer, emoji: string, viewBox = '0 0 32 32'): string {
  const entry = iconSet.indexOf(`"${emoji}": {`);
  if (entry < 0) throw new Error(`Fluent Emoji has no "${emoji}".`);
  const start = iconSet.indexOf('"<', entry);
  const body: string = JSON.parse(iconSet.toString('utf8', start, iconSet.indexOf('>"', start) + 2));
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${viewBox}">${body}</svg>`;
}

const sized = (svg: string, size: number) => svg.replace('<svg ', `<svg width="${size}" height="${size}" `);

async function listPictures() {
  const lists = PICTURE_FOLDERS.map(async (folder) => {
    const { PICTURES } = await importFrom<{ PICTURES: PictureList }>(folder, 'pictures.ts');
    return Object.entries(PICTURES).map(([name, source]) => ({ ...source, name, folder: folder.path }));
  });
  const pictures = (await Promise.all(lists)).flat();
  const repeat = pictures.find(({ name }, index) => pictures.findIndex((other) => other.name === name) < index);
  if (repeat) throw new Error(`${repeat.folder} lists the picture "${repeat.name}", and so does another folder.`);
  return pictures;
}

/**
 * Writes every picture to `outDir`. Our drawings stay SVG, a tenth of the size of any bitmap of them. Emoji become
 * WebP, because their many filters are slow to draw and differ among browsers.
 */
export async function buildPictures(outDir: string): Promise<void> {
  const iconSet = await readFile(createRequire(import.meta.url).resolve('@iconify-json/fluent-emoji/icons.json'));
  for (const { name, folder, size, emoji, viewBox } of await listPictures()) {
    if (emoji) {
      await sharp(Buffer.from(sized(emojiSvg(iconSet, emoji, viewBox), size * OVERSAMPLING)))
        .resize(size, size)
        .webp({ quality: 68, alphaQuality: 50, effort: 4, smartSubsample: true })
        .toFile(join(outDir, `${name}.webp`));
    } else {
      const svg = await readFile(`${folder}/drawings/${name}.svg`, 'utf8');
      await writeFile(join(outDir, `${name}.svg`), sized(svg.replace(/<title>.*<\/title>|\n\s*(?=<)/g, ''), size));
    }
  }
}
