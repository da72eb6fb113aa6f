import type { Stage } from '../backdrop.ts';
import { placed } from '../brush.ts';
import { times } from '../maths.ts';
import type { Wall } from '../scenery/description.ts';
import type { Light } from '../scenery/light.ts';
import { type SceneryPen, sceneryPen } from '../scenery/pen.ts';
import { zenithOf } from '../scenery/sky.ts';

/** All that lies above the table, in units of scenery from the middle of its edge. Up is negative. */
export interface Expanse {
  readonly left: number;
  readonly right: number;
  /** At most -260, and far less on a tall screen. */
  readonly top: number;
  /** Below the table's edge, where that is lowest. */
  readonly bottom: number;
  /** Where the sun and the moon rest. */
  readonly sun: { readonly x: number; readonly y: number };
  readonly light: Light;
  /** The path of the whole width between two levels. */
  strip(from: number, to: number): string;
  /** Makes something at each step across the screen and one beyond each side. Step 0 is at `through`. */
  across<Made>(every: number, make: (x: number, step: number) => Made, through?: number): Made[];
}

export type ExpansePainter = (pen: SceneryPen, expanse: Expanse) => void;

/** So that no outline shows along the screen's edge. */
const OVERHANG = 6;

function expanseOf(stage: Stage, light: Light): Expanse {
  const { width, horizon, unit, sag } = stage;
  const right = width / 2 / unit;
  const { x, climb } = zenithOf(stage);
  return {
    left: -right,
    right,
    top: -horizon / unit,
    bottom: sag / unit + OVERHANG,
    sun: { x: x / unit - right, y: -climb / unit },
    light,
    strip: (from, to) => `M${-right - OVERHANG} ${from}H${right + OVERHANG}V${to}H${-right - OVERHANG}Z`,
    across(every, make, through = 0) {
      const [first, last] = [Math.floor((-right - through) / every), Math.ceil((right - through) / every)];
      return times(last - first + 1, (index) => make(through + (first + index) * every, first + index));
    },
  };
}

/** Paints from side to side: bunting, a rainbow, or the beams of a roof. */
export const spanning =
  (paint: ExpansePainter): Wall =>
  (context, stage, light, distance) =>
    placed(context, stage.width / 2, stage.horizon, stage.unit, () =>
      paint(sceneryPen(context, light, distance), expanseOf(stage, light)),
    );

interface WallPlan {
  readonly colour: string;
  /** Planks, bricks or wallpaper, which leave the openings clear. */
  readonly pattern?: ExpansePainter;
  /** The path of the windows, through which the sky and the farther layers show. They must not overlap. */
  openings?(expanse: Expanse): string;
  /** Frames, curtains and all else that lies over both. */
  readonly fittings?: ExpansePainter;
}

/** The far wall of a room. */
export const wall =
  ({ colour, pattern, openings, fittings }: WallPlan): Wall =>
  (context, ...where) =>
    spanning((pen, expanse) => {
      const whole = expanse.strip(expanse.top - OVERHANG, expanse.bottom);
      context.save();
      if (openings) context.clip(new Path2D(whole + openings(expanse)), 'evenodd');
      pen.patch(whole, colour);
      pattern?.(pen, expanse);
      context.restore();
      fittings?.(pen, expanse);
    })(context, ...where);
