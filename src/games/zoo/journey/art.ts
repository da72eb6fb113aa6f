import { band, hills, stageOf } from '../../../art/backdrop.ts';
import { type Context, downward, fill, oval, placed, stroke } from '../../../art/brush.ts';
import { scatter } from '../../../art/maths.ts';
import { drawPicture } from '../../../art/pictures.ts';
import type { JourneyArt, MapPlan } from '../../progress.ts';
import { cardBack } from '../art/cards.ts';
import { festive, foliage, palm, pond, tree } from '../art/garden.ts';
import { PARK_PICTURES, park } from '../art/park.ts';

function flowerBed(context: Context, index: number): void {
  foliage(context, 0, -12, 0.9, '#3aa655');
  for (let bloom = 0; bloom < 5; bloom++)
    fill(context, oval(bloom * 10 - 20, -8 - scatter(index, bloom) * 18, 4), festive(index));
}

function paintLawns(context: Context, plan: MapPlan, lawn: string): void {
  const { width, height, horizon, road, roadWidth, clearings } = plan;
  fill(context, `${lawn}H${width}V${height}H0Z`, downward(context, horizon, height, ['#9be066', '#6cc24a', '#45a648']));
  stroke(context, road, '#2f8a3f59', roadWidth * 1.5);
  stroke(context, road, '#c99a55', roadWidth * 1.15);
  stroke(context, road, '#f7e2ae', roadWidth);
  context.setLineDash([roadWidth * 0.25, roadWidth * 0.55]);
  stroke(context, road, '#d9b673', roadWidth * 0.14);
  context.setLineDash([]);

  for (const [index, { x, y, size }] of clearings.entries()) {
    const animal = index % 9 === 4 ? PARK_PICTURES[Math.floor(index / 9)] : undefined;
    placed(context, x, y, size / 80, () => {
      if (animal) drawPicture(context, animal, 0, -32, 72);
      else if (index % 11 === 7) placed(context, 0, -8, 0.6, () => pond(context, 0, 0));
      else if (index % 5 === 1) palm(context, 0, 0, 0.68);
      else if (index % 2 === 0) flowerBed(context, index);
      else tree(context, 0, 0, 0.95, index % 3 ? '#2f9e52' : '#4cb548');
    });
  }
}

/** The visitors' path through the zoo. */
export const journeyArt: JourneyArt = {
  pictures: [...PARK_PICTURES, 'paw'],
  map(plan) {
    const stage = stageOf(plan);
    // The lawn hides the table that the scenery stands behind.
    const lawn = hills(stage, 3, 70, 1).replace(/Z$/, '');
    const lawns = band('journey', stage, 0, plan.height, (context) => paintLawns(context, plan, lawn));
    return [...park(plan)(0, 0), lawns];
  },
  cardBack,
};
