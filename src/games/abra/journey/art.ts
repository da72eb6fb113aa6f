import { band, hills, stageOf } from '../../../art/backdrop.ts';
import { type Context, downward, fill, GLINT, GOLD, outward, oval, placed, stamp, stroke } from '../../../art/brush.ts';
import { scatter } from '../../../art/maths.ts';
import { drawPicture, type PictureName } from '../../../art/pictures.ts';
import { itemAt } from '../../../core/lists.ts';
import type { JourneyArt, MapPlan } from '../../progress.ts';
import { pileBack } from '../art/cards.ts';
import { mason } from '../art/castle.ts';
import { LIGHTS } from '../art/daylight.ts';
import { school } from '../art/school.ts';

const MIDNIGHT = { hour: 0.5, light: itemAt(LIGHTS, 2) };
const STRAYS: readonly PictureName[] = ['rabbit', 'cat', 'hat', 'potion', 'wool'];

function lantern(context: Context): void {
  fill(context, oval(0, -0.62, 0.7), outward(context, 0, -0.62, 0.7, ['#ffd873a6', '#ffd87326', '#ffd87300']));
  stroke(context, 'M0 0V-.55', '#1a1238', 0.06);
  fill(context, 'M-.09-.52L-.13-.74H.13L.09-.52Z', '#fff3b8');
  fill(context, 'M-.18-.73L0-.88L.18-.73Z', '#1a1238');
}

function toadstool(context: Context): void {
  fill(context, 'M-.07 0Q-.03-.1-.05-.2H.05Q.03-.1 .07 0Z', '#e6dcff');
  fill(context, 'M-.2-.17Q0-.5 .2-.17Q0-.12-.2-.17Z', '#ff6fa8');
  for (const x of [-0.08, 0.07]) fill(context, oval(x, -0.24, 0.028), '#fff');
}

function paintGrounds(context: Context, plan: MapPlan, meadow: string): void {
  const { width, height, horizon, road, roadWidth, clearings } = plan;
  fill(
    context,
    `${meadow}H${width}V${height}H0Z`,
    downward(context, horizon, height, ['#2a5580', '#25336f', '#1c1b52']),
  );
  stroke(context, road, '#ffd8731f', roadWidth * 1.9);
  stroke(context, road, '#171040', roadWidth * 1.15);
  stroke(context, road, '#7f6fd0', roadWidth);
  context.setLineDash([roadWidth * 0.12, roadWidth * 0.95]);
  stroke(context, road, '#b9aef5', roadWidth * 0.58);
  context.setLineDash([]);

  const { pine } = mason(context, MIDNIGHT.light);
  for (const [index, { x, y, size }] of clearings.entries()) {
    const stray = index % 7 === 3 ? STRAYS[Math.floor(index / 7)] : undefined;
    if (stray) drawPicture(context, stray, x, y - size * 0.3, size * 0.75);
    else if (index % 5 === 1) placed(context, x, y, size, () => lantern(context));
    else if (index % 4 === 0) placed(context, x, y, size, () => toadstool(context));
    else pine(x, y, size * (0.85 + 0.35 * scatter(index, 1)), index % 3 ? '#5fe0b0' : '#9af0a0');
    stamp(context, GLINT, x + size * (scatter(index, 2) - 0.5), y - size * scatter(index, 3), size * 0.07, GOLD);
  }
}

/** The way up to the school, by night. */
export const journeyArt: JourneyArt = {
  pictures: STRAYS,
  map(plan) {
    const stage = stageOf(plan);
    // The meadow hides the table that the scenery stands behind.
    const meadow = hills(stage, 3, 70, 1).replace(/Z$/, '');
    const grounds = band('journey', stage, 0, plan.height, (context) => paintGrounds(context, plan, meadow));
    return [...school(plan)(0, MIDNIGHT.hour), grounds];
  },
  cardBack: (width, back) => pileBack('blue', width, back),
};
