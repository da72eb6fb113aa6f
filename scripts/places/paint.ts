// Paints a row for each place of `?game`, or for each `&place`: a wide table and a phone's, in each of its lights.
import { box, type Context, CREAM, clipped, INK, placed, write } from '../../src/art/brush.ts';
import { drawPieces } from '../../src/art/draw.ts';
import type { Backdrop } from '../../src/art/scenery/description.ts';
import { sceneryOf } from '../../src/art/scenery/scenery.ts';

const VISTAS = [
  { width: 1280, height: 720, horizon: 200 },
  { width: 360, height: 640, horizon: 190 },
];
/** How much of each table is shown, from the top. */
const DEPTH = 320;
const GAP = 12;
const SCALE = 0.6;
const LIGHT_WIDTH = VISTAS.reduce((sum, { width }) => sum + width + GAP, 0);

const options = new URLSearchParams(location.search);
const wanted = options.getAll('place');
const files = import.meta.glob<Backdrop>('/src/games/*/places/*.ts', { eager: true, import: 'default' });
const places = Object.entries(files).flatMap(([path, backdrop]) => {
  const [, game, name = ''] = /(\w+)\/places\/(.+)\.ts$/.exec(path) ?? [];
  return game === options.get('game') && (wanted.length === 0 || wanted.includes(name)) ? [{ name, backdrop }] : [];
});

function paintRow(context: Context, name: string, backdrop: Backdrop): void {
  for (const index of backdrop.lights.keys()) {
    for (const vista of VISTAS) {
      const pieces = sceneryOf(backdrop, vista)(0, index / backdrop.lights.length);
      clipped(context, box(0, 0, vista.width, DEPTH), () => drawPieces(context, pieces));
      if (vista === VISTAS[0])
        write(context, name, vista.width / 2, DEPTH - 50, { size: 36, colour: CREAM, outline: INK });
      context.translate(vista.width + GAP, 0);
    }
  }
}

const canvas = document.createElement('canvas');
canvas.width = Math.max(1, ...places.map(({ backdrop }) => backdrop.lights.length)) * LIGHT_WIDTH * SCALE;
canvas.height = places.length * (DEPTH + GAP) * SCALE;
const context = canvas.getContext('2d');
if (!context) throw new Error('The browser has no 2D canvas.');
if (places.length === 0) throw new Error('There is no such place.');
for (const [row, { name, backdrop }] of places.entries())
  placed(context, 0, row * (DEPTH + GAP) * SCALE, SCALE, () => paintRow(context, name, backdrop));
document.body.append(canvas);
