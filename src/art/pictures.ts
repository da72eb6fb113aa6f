import type { PictureName } from './picture-names.ts';
import { type Art, bake } from './piece.ts';

export type { PictureName };

const urls = import.meta.glob<string>('/generated/pictures/*.svg', {
  query: '?url&no-inline',
  import: 'default',
  eager: true,
});
const requests = new Map<PictureName, Promise<void>>();
const images = new Map<PictureName, HTMLCanvasElement>();

export function pictureUrl(name: PictureName): string {
  const url = urls[`/generated/pictures/${name}.svg`];
  if (!url) throw new Error(`The picture "${name}" has not been built. Run "npm run assets".`);
  return url;
}

/** A browser would trace an SVG afresh each time that it is drawn. */
function rasterised(image: HTMLImageElement): HTMLCanvasElement {
  const { width, height } = image;
  return bake({ key: image.src, width, height, paint: (context) => context.drawImage(image, 0, 0, width, height) }, 1);
}

function loadPicture(name: PictureName): Promise<void> {
  const request =
    requests.get(name) ??
    new Promise<void>((resolve, reject) => {
      const image = new Image();
      image.onload = () => {
        images.set(name, rasterised(image));
        resolve();
      };
      image.onerror = () => {
        requests.delete(name);
        reject(new Error(`The picture "${name}" did not load.`));
      };
      image.src = pictureUrl(name);
    });
  requests.set(name, request);
  return request;
}

/** Fetches each picture once. Rejects if one fails; a later call tries that one again. */
export async function loadPictures(names: readonly PictureName[]): Promise<void> {
  await Promise.all(names.map(loadPicture));
}

/** Draws nothing until the picture has loaded. */
export function drawPicture(
  context: CanvasRenderingContext2D,
  name: PictureName,
  centreX: number,
  centreY: number,
  size: number,
): void {
  const image = images.get(name);
  if (image) context.drawImage(image, centreX - size / 2, centreY - size / 2, size, size);
}

export function pictureArt(name: PictureName, size: number): Art {
  return {
    key: `picture:${name}`,
    width: size,
    height: size,
    paint: (context) => drawPicture(context, name, size / 2, size / 2, size),
  };
}
