import { mkdir, readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import sharp from 'sharp';
import { DRAWING_NAMES, EMOJI_NAMES, type PictureName } from '../../src/art/picture-names.ts';

/** Fluent Emoji's name for a picture, where it is not ours. */
const FLUENT_NAMES: Partial<Record<PictureName, string>> = {
  'mood-glad': 'grinning-face-with-smiling-eyes',
  'mood-sad': 'crying-face',
  'mood-shocked': 'face-screaming-in-fear',
  'mood-smug': 'smirking-face',
  'person-1': 'man-mage-light',
  'person-2': 'woman-elf-medium-light',
  'person-3': 'woman-mage-medium-dark',
  'person-4': 'man-elf-medium',
  'person-5': 'princess-medium',
  'person-6': 'prince-medium-dark',
  chick: 'front-facing-baby-chick',
  pig: 'pig-face',
  cow: 'cow-face',
  monkey: 'monkey-face',
  dog: 'dog-face',
  tiger: 'tiger-face',
  dragon: 'dragon-face',
};

const DRAWING_SIZE = 248;
const SMALL_DRAWINGS: readonly PictureName[] = ['diploma', 'feather', 'paw'];
const FACE_SIZE = 128;
const MOOD_SIZE = 64;
/** Fluent's filters leave jagged edges, which a larger rendering smooths when it is scaled down. */
const OVERSAMPLING = 2;

function emojiSize(name: PictureName): number {
  if (name === 'trophy') return 192;
  return name.startsWith('mood-') ? MOOD_SIZE : FACE_SIZE;
}

/** Cuts one icon out of the set. Parsing all 100 MB of it would take longer than the rest of this job. */
function emojiSvg(iconSet: Buffer, name: PictureName): Buffer {
  const fluentName = FLUENT_NAMES[name] ?? name;
  const entry = iconSet.indexOf(`"${fluentName}": {`);
  if (entry < 0) throw new Error(`Fluent Emoji has no "${fluentName}".`);
  const start = iconSet.indexOf('"<', entry);
  const body: string = JSON.parse(iconSet.toString('utf8', start, iconSet.indexOf('>"', start) + 2));
  // People are drawn to the waist; a portrait wants the head.
  const viewBox = name.startsWith('person-') ? '4 1 24 24' : '0 0 32 32';
  return Buffer.from(
    `<svg xmlns="http://www.w3.org/2000/svg" width="128" height="128" viewBox="${viewBox}">${body}</svg>`,
  );
}

/** Writes every picture to `outDir` as `<name>.webp`. */
export async function buildPictures(outDir: string): Promise<void> {
  await mkdir(outDir, { recursive: true });
  const iconSet = await readFile(createRequire(import.meta.url).resolve('@iconify-json/fluent-emoji/icons.json'));
  const rasterise = (name: PictureName, svg: Buffer, size: number) =>
    sharp(svg, { density: (72 * OVERSAMPLING * size) / 128 })
      .resize(size, size)
      .webp({ quality: 68, alphaQuality: 50, effort: 4, smartSubsample: true })
      .toFile(join(outDir, `${name}.webp`));

  await Promise.all([
    ...DRAWING_NAMES.map(async (name) => {
      const svg = await readFile(new URL(`drawings/${name}.svg`, import.meta.url));
      return rasterise(name, svg, SMALL_DRAWINGS.includes(name) ? FACE_SIZE : DRAWING_SIZE);
    }),
    ...EMOJI_NAMES.map((name) => rasterise(name, emojiSvg(iconSet, name), emojiSize(name))),
  ]);
}
