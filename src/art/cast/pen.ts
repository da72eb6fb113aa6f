import { type Context, clipped, fill, INK, placed, STAR, stamp, stroke } from '../brush.ts';

type Paint = () => void;

/** The outlines of the three builds of body. They run on below the table's rim. */
const TORSOS = {
  slim: 'M-28 40C-56 54-64 100-66 150V300H66V150C64 100 56 54 28 40Z',
  average: 'M-36 40C-66 54-74 100-76 150V300H76V150C74 100 66 54 36 40Z',
  broad: 'M-44 34C-82 48-90 104-90 150V300H90V150C90 104 82 48 44 34Z',
};

const SHADE = '#3a10602b';
const OUTLINE = 4.4;

const oval = (x: number, y: number, across: number, down = across) =>
  `M${x - across} ${y}a${across} ${down} 0 1 0 ${2 * across} 0a${across} ${down} 0 1 0 ${-2 * across} 0Z`;

/** How far things differ from the cast: their outlines and shades are `weight` times as wide, and colours are toned. */
interface Finish {
  readonly weight: number;
  readonly ink: string;
  tone(colour: string): string;
}

const CLOSE_UP: Finish = { weight: 1, ink: INK, tone: (colour) => colour };

export type Pen = ReturnType<typeof penFor>;

/** The strokes that characters are drawn with. Paths are in SVG notation, and `highlight` lights their upper left. */
export function penFor(context: Context, highlight: string, { weight, ink, tone } = CLOSE_UP) {
  /** -1 while a mirror image is drawn, whose light must still come from the left. */
  let side = 1;

  const patch = (path: string, colour: string) => fill(context, path, tone(colour));
  const line = (path: string, colour = ink, width = 3.6 * weight) => stroke(context, path, tone(colour), width);
  const within = (path: string, paint: Paint) => clipped(context, path, paint);

  /** Fills all but the path, moved by (x, y). Inside a clip of the same path, that leaves a crescent. */
  function crescent(path: string, x: number, y: number, colour: string): void {
    context.translate(x * side, y);
    context.fillStyle = colour;
    context.fill(new Path2D(`M-400-400H400V400H-400Z${path}`), 'evenodd');
    context.translate(-x * side, -y);
  }

  function flipped(paint: Paint): void {
    context.scale(-1, 1);
    side = -side;
    paint();
    side = -side;
    context.scale(-1, 1);
  }

  /** An outlined, shaded form. `marks` paints inside it, and a small form wants less `depth` of shade. */
  function shape(path: string, colour: string, marks?: Paint | null, depth = 1): void {
    within(path, () => {
      patch(path, colour);
      marks?.();
      crescent(path, -6 * depth * weight, -8 * depth * weight, SHADE);
      crescent(path, 4 * depth * weight, 5.5 * depth * weight, highlight);
    });
    line(path, ink, (depth < 0.6 ? 3.8 : OUTLINE) * weight);
  }

  return {
    oval,
    patch,
    line,
    within,
    flipped,
    shape,
    torso: (build: keyof typeof TORSOS, colour: string, marks?: Paint) => shape(TORSOS[build], colour, marks),
    /** An outlined form with no shade. */
    flat(path: string, colour: string, width = 3.2): void {
      patch(path, colour);
      line(path, ink, width * weight);
    },
    /** A thick line with an outline. */
    tube(path: string, colour: string, width: number): void {
      line(path, ink, width + 7 * weight);
      line(path, colour, width);
    },
    /** Paints the right half, and its mirror image. */
    mirrored(paint: Paint): void {
      paint();
      flipped(paint);
    },
    at: (x: number, y: number, paint: Paint, angle = 0, scale = 1) => placed(context, x, y, scale, paint, angle),
    dots(colour: string, radius: number, ...centres: (readonly [number, number])[]): void {
      patch(centres.map(([x, y]) => oval(x, y, radius)).join(''), colour);
    },
    blush: (x: number, y: number, colour = '#ff7d9c99') => patch(oval(x, y, 11, 7) + oval(-x, y, 11, 7), colour),
    star: (x: number, y: number, radius: number, colour: string) => stamp(context, STAR, x, y, radius, tone(colour)),
  };
}
