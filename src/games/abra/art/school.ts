import { cloth, crossing, prop, type Stage, sky, stageOf } from '../../../art/backdrop.ts';
import { fill, outward, oval, stroke } from '../../../art/brush.ts';
import { scatter, times, wave } from '../../../art/maths.ts';
import type { Art, Piece, Scenery, Vista } from '../../../art/piece.ts';
import { FLAGPOLES } from './castle.ts';
import { darkness, LIGHTS, layerAlphas } from './daylight.ts';
import { circle, grounds } from './grounds.ts';
import { heavens } from './heavens.ts';

/** An apprentice on a broom, flying to the right. */
function flyerArt(stage: Stage): Art {
  return prop('flyer', stage, 64, 56, (context) => {
    stroke(context, 'M-16 11L27 5', '#9a5c2e', 2.2);
    fill(context, 'M-13 10Q-22 4-31 8L-27 12L-30 17Q-20 18-13 12Z', '#f0bb4a');
    fill(context, 'M7-7Q-6-8-18 1Q-9 2-5 10L5 11L3 17H9L11 7L17 6L10 0Z', '#7a4ad9');
    fill(context, oval(8, -9, 4.6), '#ffd2a8');
    fill(context, 'M-2-10L3-13Q1-20-6-24Q8-25 11-15L18-14Q8-9-2-10Z', '#5530b0');
    stroke(context, 'M9-4Q0-3-8-10', '#ff5c7a', 2.4);
  });
}

/** The wizard school behind a velvet table, under a sky that follows the hour. */
export function school(vista: Vista): Scenery {
  const stage = stageOf(vista);
  const { width, horizon, unit, left, right, ground } = stage;
  const skies = LIGHTS.map((light) => sky(`sky-${light.name}`, stage, light.sky));
  const velvets = LIGHTS.map((light) => cloth(`velvet-${light.name}`, stage, light.velvet));
  const lands = LIGHTS.map((light) => grounds(stage, light));
  const [overhead, motif, flyer] = [heavens(stage), circle(stage), flyerArt(stage)];
  const flag = prop('flag', stage, 44, 12, (context) => fill(context, 'M0-5Q7-6 11-3T21-1Q15 4 10 3T0 5Z', '#f0506e'));
  const firefly = prop('firefly', stage, 18, 18, (context) => {
    fill(context, oval(0, 0, 9), outward(context, 0, 0, 9, ['#ffffe0', '#e4ff7a99', '#d4ff5c26', '#d4ff5c00']));
  });
  const poles = [
    ...FLAGPOLES.left.map(({ x, y }) => ({ x: left + x * unit, y })),
    ...FLAGPOLES.right.map(({ x, y }) => ({ x: right + x * unit, y })),
  ];

  const layersAt = (hour: number) => {
    const alphas = layerAlphas(hour);
    const blended = (layers: Piece[]) => layers.map((layer, index) => ({ ...layer, alpha: alphas[index] ?? 0 }));
    return { hour, skies: blended(skies), velvets: blended(velvets), lands: blended(lands) };
  };
  let layers = layersAt(0);

  return (clock, hour) => {
    if (hour !== layers.hour) layers = layersAt(hour);
    const dark = darkness(hour);
    return [
      ...layers.skies,
      ...overhead(clock, hour),
      {
        id: 'flyer',
        art: flyer,
        x: crossing(stage, clock, 38, 0.36),
        y: horizon - (150 + 14 * wave(clock, 7)) * unit,
        angle: -7 * wave(clock + 1.75, 7),
      },
      ...layers.velvets,
      { ...motif, alpha: 0.11 + dark * 0.03 * (1 + wave(clock, 6)) },
      ...layers.lands,
      ...poles.map(({ x, y }, index) => ({
        id: `flag-${index}`,
        art: flag,
        x,
        y: ground + (y + 4) * unit,
        scaleX: 0.88 + 0.12 * wave(clock + index, 1.3),
        angle: 5 * wave(clock + index, 1.9),
      })),
      ...times(6, (index) => {
        const inset = (0.03 + scatter(index, 8) * 0.22) * width + 22 * unit * wave(clock + index * 3, 9 + index);
        const y = ground - (22 + 16 * wave(clock + index * 2, 5 + index)) * unit;
        return {
          id: `firefly-${index}`,
          art: firefly,
          x: index % 2 ? inset : width - inset,
          y,
          alpha: dark * (0.65 + 0.35 * wave(clock + index, 1.7)),
        };
      }),
    ];
  };
}
