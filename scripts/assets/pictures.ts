import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { PictureList } from '../../src/art/picture-names.ts';
import { importFrom, PICTURE_FOLDERS } from './sources.ts';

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

/** Writes every picture to `outDir`. They stay SVG, a tenth of the size of any bitmap of them. */
export async function buildPictures(outDir: string): Promise<void> {
  for (const { name, folder, size } of await listPictures()) {
    const svg = await readFile(`${folder}/drawings/${name}.svg`, 'utf8');
    await writeFile(join(outDir, `${name}.svg`), sized(svg.replace(/<title>.*<\/title>|\n\s*(?=<)/g, ''), size));
  }
}
