import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import sharp from 'sharp';
import type { PictureList } from '../../src/art/picture-names.ts';
import { importFrom, PICTURE_FOLDERS } from './sources.ts';

/** Fluent's filters leave jagged edges, which a larger rendering smooths when it is scaled down. */
const OVERSAMPLING = 2;
/** The width and height that every source declares. */
const SVG_SIZE = 128;

/** Cuts one icon out of the set. Parsing all 100 MB of it would take longer than the rest of this job. */
function emojiSvg(iconSet: Buffer, emoji: string, viewBox = '0 0 32 32'): Buffer {
  const entry = iconSet.indexOf(`"${emoji}": {`);
  if (entry < 0) throw new Error(`Fluent Emoji has no "${emoji}".`);
  const start = iconSet.indexOf('"<', entry);
  const body: string = JSON.parse(iconSet.toString('utf8', start, iconSet.indexOf('>"', start) + 2));
  const size = `width="${SVG_SIZE}" height="${SVG_SIZE}"`;
  return Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" ${size} viewBox="${viewBox}">${body}</svg>`);
}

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

/** Writes every picture to `outDir` as `<name>.webp`. */
export async function buildPictures(outDir: string): Promise<void> {
  const iconSet = await readFile(createRequire(import.meta.url).resolve('@iconify-json/fluent-emoji/icons.json'));
  const jobs = (await listPictures()).map(async ({ name, folder, size, emoji, viewBox }) => {
    const svg = emoji ? emojiSvg(iconSet, emoji, viewBox) : await readFile(`${folder}/drawings/${name}.svg`);
    await sharp(svg, { density: (72 * OVERSAMPLING * size) / SVG_SIZE })
      .resize(size, size)
      .webp({ quality: 68, alphaQuality: 50, effort: 4, smartSubsample: true })
      .toFile(join(outDir, `${name}.webp`));
  });
  await Promise.all(jobs);
}
