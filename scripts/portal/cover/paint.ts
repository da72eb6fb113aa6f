// Paints a cover that fills the window: the games' posters, with the title across them.
import '../../../generated/fonts/fonts.css';
import { drawPieces } from '../../../src/art/draw.ts';
import { loadPictures } from '../../../src/art/pictures.ts';
import type { Poster } from '../../../src/art/poster.ts';

const modules = import.meta.glob<Record<string, Poster>>('/src/games/*/art/poster.ts', { eager: true });
const POSTERS = Object.values(modules).flatMap((module) => Object.values(module));
const [INK, CREAM, GOLD] = ['#17102f', '#fff7e8', '#ffc94d'];
/** Posters are composed at about the size that the menu gives them, and scaled up. */
const POSTER_WIDTH = 440;

function paintPosters(context: CanvasRenderingContext2D, isWide: boolean): void {
  const { width, height } = context.canvas;
  const scale = (isWide ? width / POSTERS.length : width) / POSTER_WIDTH;
  const posterHeight = (isWide ? height : height / POSTERS.length) / scale;
  POSTERS.forEach((poster, index) => {
    context.save();
    context.scale(scale, scale);
    context.translate(isWide ? index * POSTER_WIDTH : 0, isWide ? 0 : index * posterHeight);
    context.beginPath();
    context.rect(0, 0, POSTER_WIDTH, posterHeight);
    context.clip();
    drawPieces(context, poster.pieces(POSTER_WIDTH, posterHeight));
    context.restore();
  });
}

function paintTitle(context: CanvasRenderingContext2D, size: number, y: number): void {
  Object.assign(context, { font: `600 ${size}px Fredoka`, textBaseline: 'middle', lineJoin: 'round' });
  Object.assign(context, { strokeStyle: INK, lineWidth: size * 0.24 });
  let x = (context.canvas.width - context.measureText('Abra & Zoo').width) / 2;
  context.strokeText('Abra & Zoo', x, y + size * 0.05);
  context.strokeText('Abra & Zoo', x, y);
  for (const word of ['Abra ', '& ', 'Zoo']) {
    context.fillStyle = word === '& ' ? GOLD : CREAM;
    context.fillText(word, x, y);
    x += context.measureText(word).width;
  }
}

await Promise.all([document.fonts.load('600 16px Fredoka'), ...POSTERS.map(({ pictures }) => loadPictures(pictures))]);
const canvas = Object.assign(document.createElement('canvas'), { width: innerWidth, height: innerHeight });
const context = canvas.getContext('2d');
if (!context) throw new Error('The browser has no 2D canvas.');
const isWide = innerWidth > innerHeight;
paintPosters(context, isWide);
paintTitle(context, innerWidth * 0.14, innerHeight * (isWide ? 0.24 : 0.55));
document.body.append(canvas);
