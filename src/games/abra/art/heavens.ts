import { band, clouds, prop, type Stage, soft, sunArt } from '../../../art/backdrop.ts';
import { across, box, type Context, downward, fill, outward, oval, stroke } from '../../../art/brush.ts';
import { clamp, fraction, scatter, TURN, times, wave } from '../../../art/maths.ts';
import type { Art, Piece, Scenery } from '../../../art/piece.ts';
import { sparkArt } from '../../../art/shapes.ts';
import { darkness } from './daylight.ts';

const CRATERS = [
  [-9, -8, 6],
  [10, 6, 7.5],
  [-7, 13, 3.5],
  [9, -14, 3],
] as const;
/** Seconds from one shooting star to the next, and the share of that time in which it shows. */
const METEOR_PERIOD = 11;
const METEOR_SHARE = 0.08;

function moonArt(stage: Stage): Art {
  return prop('moon', stage, 180, 180, (context) => {
    fill(context, oval(0, 0, 90), outward(context, 0, 0, 90, ['#dfe4ff', '#b8c0ff59', '#a8b0ff17', '#a8b0ff00']));
    fill(context, oval(0, 0, 28), outward(context, 7, -7, 38, ['#fffef5', '#fff6d6', '#d9d2e8']));
    for (const [x, y, radius] of CRATERS) fill(context, oval(x, y, radius), '#9a8fc433');
  });
}

function starField(stage: Stage): Piece {
  const { width, horizon, unit } = stage;
  const field = band('stars', stage, 0, horizon * 0.75, (context) => {
    aurora(context, stage);
    for (let star = 0; star < (width * horizon) / (2200 * unit); star++) {
      context.globalAlpha = 0.3 + scatter(star, 3) * 0.7;
      fill(
        context,
        oval(scatter(star, 1) * width, scatter(star, 2) * horizon * 0.74, 0.5 + scatter(star, 4) ** 3),
        '#fff6e0',
      );
    }
  });
  return soft(field);
}

/** Curtains of northern light, as thin upright rays along a wavy hem. */
function aurora(context: Context, { width, horizon }: Stage): void {
  for (let x = 0; x < width; x += 1) {
    const along = x / width;
    const hem = horizon * (0.56 + 0.07 * wave(along, 0.55) + 0.025 * wave(along, 0.19));
    const top = hem - horizon * (0.36 + 0.025 * wave(along, 0.043) + 0.05 * wave(along, 0.13));
    context.globalAlpha = wave(along, 2) ** 2 * (0.8 + 0.07 * wave(along, 0.031) + 0.13 * wave(along, 0.11));
    fill(
      context,
      box(x, top, 1, hem - top),
      downward(context, top, hem, ['#b05cff00', '#8a6bff26', '#4dc4ff38', '#5cffd066', '#5cffd000']),
    );
  }
}

/** All that moves in the sky, behind the mountains. */
export function heavens(stage: Stage): Scenery {
  const { width, horizon, unit, right } = stage;
  const [sun, moon, stars, drift] = [sunArt(stage), moonArt(stage), starField(stage), clouds(stage, 4)];
  const twinkle = sparkArt(Math.max(9, 13 * unit), '#fff0c0');
  const meteor = prop('meteor', stage, 90, 10, (context) => {
    stroke(context, 'M-43 0H39', across(context, -43, 39, ['#ffffff00', '#fff']), 1.6);
    fill(context, oval(40, 0, 2.2), '#fff');
  });

  /** Rises on the right, rests above the right wing at phase 0, and sets towards the centre. */
  const orbit = (id: string, art: Art, phase: number): Piece => {
    const height = Math.cos(phase * TURN);
    const x = right - 178 * unit - Math.sin(phase * TURN) * Math.min(width * 0.28, 260 * unit);
    return { id, art, x, y: horizon - (104 + 56 * height) * unit, alpha: clamp(1.3 + 3 * height, 0, 1) };
  };

  return (clock, hour) => {
    const dark = darkness(hour);
    const fall = fraction(clock / METEOR_PERIOD + 0.5) / METEOR_SHARE;
    return [
      { ...stars, alpha: dark ** 3 },
      ...times(6, (index) => {
        const scale = 0.75 + 0.35 * wave(clock + index, 2.2 + index * 0.4);
        const [x, y] = [((index + scatter(index, 6)) / 6) * width, (0.15 + scatter(index, 7) * 0.42) * horizon];
        return { id: `twinkle-${index}`, art: twinkle, x, y, scaleX: scale, scaleY: scale, alpha: dark };
      }),
      {
        id: 'meteor',
        art: meteor,
        x: width * 0.3 + fall * 220 * unit,
        y: horizon * 0.25 + fall * 80 * unit,
        angle: 20,
        alpha: fall < 1 ? dark * wave(fall, 2) : 0,
      },
      orbit('sun', sun, hour),
      orbit('moon', moon, hour + 0.5),
      ...drift(clock, 0.9 * (1 - dark) ** 2),
    ];
  };
}
