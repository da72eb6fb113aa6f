import { useEffect, useRef } from 'preact/hooks';
import { loadPictures } from '../art/pictures.ts';
import { loadFonts } from '../browser/fonts.ts';
import type { GameId } from '../core/rules.ts';
import { PAGES } from '../games/pages.ts';

async function paint(canvas: HTMLCanvasElement, game: GameId): Promise<void> {
  const [poster, { drawPieces }] = await Promise.all([PAGES[game].poster(), import('../art/draw.ts'), loadFonts()]);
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

/** A window on a game's world. It is painted once its art arrives; the menu works without it. */
export function PosterCanvas({ game }: { game: GameId }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const element = canvas.current;
    if (!element) return;
    const observer = new ResizeObserver(() => paint(element, game).catch(() => {}));
    observer.observe(element);
    return () => observer.disconnect();
  }, [game]);
  return <canvas class="poster" ref={canvas} />;
}
