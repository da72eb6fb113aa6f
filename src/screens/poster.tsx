import { useEffect, useRef } from 'preact/hooks';
import { loadPictures } from '../art/pictures.ts';
import type { Poster } from '../art/poster.ts';
import { loadFonts } from '../browser/fonts.ts';

async function paint(canvas: HTMLCanvasElement, load: () => Promise<Poster>): Promise<void> {
  const [poster, { drawPieces }] = await Promise.all([load(), import('../art/draw.ts'), loadFonts()]);
  await loadPictures(poster.pictures);
  const { clientWidth: width, clientHeight: height } = canvas;
  const ratio = Math.min(3, devicePixelRatio);
  canvas.width = width * ratio;
  canvas.height = height * ratio;
  const context = canvas.getContext('2d');
  if (!context || width === 0) return;
  context.scale(ratio, ratio);
  drawPieces(context, poster.pieces(width, height));
  canvas.classList.add('ready');
}

/** A window on a game's world. It is painted once its art arrives; the page works without it. */
export function PosterCanvas({ load }: { load: () => Promise<Poster> }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const element = canvas.current;
    if (!element) return;
    const observer = new ResizeObserver(() => paint(element, load).catch(() => {}));
    observer.observe(element);
    return () => observer.disconnect();
  }, [load]);
  return <canvas class="poster" ref={canvas} />;
}
