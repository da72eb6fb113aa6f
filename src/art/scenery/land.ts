import { rimDrop, type Stage } from '../backdrop.ts';
import { type Context, placed } from '../brush.ts';
import { scatter, times, wave } from '../maths.ts';
import type { Ground, Layer, Row, Spot } from './description.ts';
import type { Light } from './light.ts';
import { sceneryPen } from './pen.ts';
import type { Placement, Prop } from './prop.ts';

export interface Standing extends Placement {
  readonly prop: Prop;
}

/** How far a row's feet are below the crest that it stands on, in units. */
const FOOTING = 5;
/** The wings keep this far from the middle, so that their props never meet. */
const CLEAR_MIDDLE = 24;
const CREST_POINTS = 90;

const edgeAt = ({ width, horizon }: Stage, x: number) => horizon + rimDrop(width, x);

function crestAt(stage: Stage, x: number, ground?: Ground): number {
  if (!ground) return edgeAt(stage, x);
  const along = (x - stage.width / 2) / stage.unit + ground.rise * 9;
  const swell = 1 + 0.22 * wave(along, ground.length) + 0.08 * wave(along, ground.length * 0.43);
  return edgeAt(stage, x) - ground.rise * swell * stage.unit;
}

/** Paints the ground from its crest down to `bottom`. */
export function paintGround(
  context: Context,
  stage: Stage,
  ground: Ground,
  { distance, bottom, light }: { distance: number; bottom: number; light: Light },
): void {
  const { width, unit } = stage;
  const crest = times(CREST_POINTS + 1, (step) => {
    const x = (step / CREST_POINTS) * (width + 40) - 20;
    return [x / unit, crestAt(stage, x, ground) / unit];
  });
  const hills = `M${crest.join('L')}V${bottom / unit + 9}H${-20 / unit}Z`;
  placed(context, 0, 0, unit, () => sceneryPen(context, light, distance).flat(hills, ground.colour, 4));
}

/** Where each of a layer's props stands, from back to front. */
export function standingIn(stage: Stage, { distance, ground, rows = [], left = [], right = [] }: Layer): Standing[] {
  const { width, unit } = stage;
  const inRow = ({ prop, every, scale = 1, variety = 0 }: Row) => {
    // Counted from the middle, so that a wider screen adds to the ends and moves nothing.
    const half = Math.ceil(width / 2 / (every * unit));
    return times(2 * half + 1, (index) => {
      const stray = (salt: number) => (scatter(index - half, every + salt) - 0.5) * variety;
      const x = width / 2 + (index - half + stray(1)) * every * unit;
      return {
        prop,
        x,
        y: crestAt(stage, x, ground) + FOOTING * unit,
        unit,
        scale: scale * (1 + stray(2) * 0.7),
        distance,
      };
    });
  };
  const inWing = (spots: readonly Spot[], side: number) =>
    spots
      .filter(([, inset]) => (inset + CLEAR_MIDDLE) * unit < width / 2)
      .map(([prop, inset, rise, scale = 1]) => {
        const x = width / 2 + side * (width / 2 - inset * unit);
        return { prop, x, y: edgeAt(stage, x) - rise * unit, unit, scale, distance };
      });
  return [...rows.flatMap(inRow), ...inWing(left, -1), ...inWing(right, 1)];
}
