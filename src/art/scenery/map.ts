import { itemAt } from '../../core/lists.ts';
import { band, stageOf } from '../backdrop.ts';
import { type Context, darker, lighter, placed } from '../brush.ts';
import { scatter, times } from '../maths.ts';
import type { Piece, Vista } from '../piece.ts';
import type { Backdrop } from './description.ts';
import { paintGround } from './land.ts';
import { sceneryPen } from './pen.ts';
import { type Prop, paintProp } from './prop.ts';
import { sceneryOf } from './scenery.ts';

/** A journey's map, in CSS pixels. */
export interface MapPlan extends Vista {
  /** The road through all the stops, in SVG's notation. */
  readonly road: string;
  readonly sidePaths: string;
  readonly roadWidth: number;
  /** Places clear of the road and the stops, from far to near, and the size of what fits there. */
  readonly clearings: readonly Clearing[];
}

export interface Clearing {
  readonly x: number;
  readonly y: number;
  readonly size: number;
  readonly isLarge: boolean;
}

/** The land that a journey crosses, with a backdrop on its horizon. */
export interface Country {
  readonly backdrop: Backdrop;
  /** Which of the backdrop's lights it lies in. */
  readonly lightIndex: number;
  readonly grass: string;
  readonly road: string;
  /** These take turns in the large clearings, and those in the small ones. */
  readonly large: readonly Prop[];
  readonly small: readonly Prop[];
}

const DISTANCE = 0.06;
/** Low props would be too wide if they filled a clearing's height. */
const LARGEST_SCALE = 0.74;

function paintCountry(context: Context, plan: MapPlan, { backdrop, lightIndex, grass, road, large, small }: Country) {
  const { width, height, horizon, roadWidth, clearings } = plan;
  const light = itemAt(backdrop.lights, lightIndex);
  const unit = roadWidth / 26;
  const { patch, line, tube, oval } = sceneryPen(context, light, DISTANCE, 1 / unit);
  // The grass hides the table that the backdrop stands behind.
  paintGround(
    context,
    stageOf(plan),
    { colour: grass, rise: 7, length: 260 },
    { distance: DISTANCE, bottom: height, light },
  );
  const tufts = times((width * height) / (9000 * unit * unit), (index) => {
    const [x, y] = [scatter(index, 5) * width, horizon + 50 * unit + scatter(index, 6) * (height - horizon)];
    return `M${x} ${y}l${[-3 * unit, -5 * unit]}m${[7 * unit, 5 * unit]}l${[unit, -7 * unit]}`;
  });
  line(tufts.join(''), darker(grass, 0.14), 2 * unit);
  line(plan.road, lighter(grass, 0.16), roadWidth * 1.9);
  tube(plan.sidePaths, road, roadWidth * 0.6);
  tube(plan.road, darker(road, 0.1), roadWidth);
  placed(context, 0, -roadWidth * 0.09, 1, () => line(plan.road, road, roadWidth * 0.8));
  context.setLineDash([roadWidth * 0.25, roadWidth * 0.6]);
  line(plan.road, darker(road, 0.14), roadWidth * 0.13);
  context.setLineDash([]);

  for (const clearing of clearings) {
    const { x, y, size, isLarge } = clearing;
    const props = isLarge ? large : small;
    const turn = clearings.filter((other) => other.isLarge === isLarge).indexOf(clearing);
    const prop = itemAt(props, turn % props.length);
    const scale = Math.min(LARGEST_SCALE, size / unit / prop.height);
    patch(oval(x, y, size * 0.42, size * 0.09), darker(grass, 0.14));
    paintProp(context, prop, { x, y, unit, scale, distance: DISTANCE }, light);
    for (const sprite of prop.sprites ?? []) {
      const pose = sprite.pose(0);
      const [across, down] = [x + pose.x * unit * scale, y + pose.y * unit * scale];
      paintProp(context, sprite, { x: across, y: down, unit, scale, distance: DISTANCE }, light);
    }
  }
}

export function mapPieces(country: Country, plan: MapPlan): Piece[] {
  const { backdrop, lightIndex } = country;
  const land = band(`map:${backdrop.name}:${plan.sidePaths.length}`, stageOf(plan), 0, plan.height, (context) =>
    paintCountry(context, plan, country),
  );
  return [...sceneryOf(backdrop, plan)(0, lightIndex / backdrop.lights.length), land];
}
