import { band, beyondTable, hills, type Stage, soft, tableRim } from '../../../art/backdrop.ts';
import {
  type Context,
  clipped,
  downward,
  fill,
  GLINT,
  GOLD,
  mix,
  oval,
  placed,
  STAR,
  stamp,
  stroke,
} from '../../../art/brush.ts';
import { clamp, scatter, TURN, times } from '../../../art/maths.ts';
import type { Piece } from '../../../art/piece.ts';
import { mason } from './castle.ts';
import { type Light, lit } from './daylight.ts';

const PEAK = 'M-1.3 0L-.55-.62L-.38-.56L0-1L.3-.66L.45-.7L1.3 0Z';
const SHADED_SLOPE = 'M0-1L-.1-.62L.08-.42L-.12 0H-1.3V-1Z';
const SNOW = 'M-.4-1H.3V-.66L.18-.72L.08-.62L-.06-.73L-.2-.62L-.4-.7Z';

function mountains(context: Context, { width, horizon, unit }: Stage, light: Light): void {
  const tone = (colour: string) => mix(lit(colour, light), light.haze, 0.42);
  const count = Math.ceil(width / (125 * unit)) + 2;
  // Every other peak first, so that they overlap both ways.
  for (const index of times(count, (peak) => peak).sort((a, b) => (a % 2) - (b % 2))) {
    placed(
      context,
      (index + scatter(index, 2) * 0.6 - 0.3) * 125 * unit,
      horizon,
      (72 + scatter(index, 9) * 58) * unit,
      () =>
        clipped(context, PEAK, () => {
          fill(context, PEAK, tone('#7488d9'));
          fill(context, SNOW, tone('#ffffff'));
          fill(context, SHADED_SLOPE, '#2a206e24');
          fill(context, PEAK, downward(context, -0.7, -0.15, [`${light.haze}00`, `${light.haze}cc`]));
        }),
    );
  }
}

/** Everything that stands still behind the table, and the table's rim, in one light. */
export function grounds(stage: Stage, light: Light): Piece {
  const { width, horizon, sag, unit, left, right, ground } = stage;
  return band(`grounds-${light.name}`, stage, ground - 235 * unit, horizon + sag + 40 * unit, (context) => {
    const { bridge, pine, leftWing, rightWing } = mason(context, light);
    const slope = (shape: string, green: string, distance: number) => {
      const colour = mix(lit(green, light), light.haze, distance);
      fill(
        context,
        shape,
        downward(context, horizon - 60 * unit, horizon + sag, [colour, mix(colour, light.black, 0.2)]),
      );
    };
    beyondTable(context, stage, () => {
      mountains(context, stage, light);
      slope(hills(stage, 40, 90, 1), '#3f9e8a', 0.4);
      placed(context, left, ground, unit, () => {
        bridge(270, Math.max(0, Math.ceil(((right - left) / unit - 510) / 30)), -34, 70);
        leftWing();
      });
      placed(context, right, ground, unit, rightWing);
      slope(hills(stage, 5, 50, 4), '#5cb85f', 0.05);
      for (let index = 0; index < width / (11 * unit); index++) {
        const x = (index + scatter(index, 3)) * 11 * unit;
        const offCentre = ((2 * x) / width - 1) ** 2;
        if (scatter(index, 5) < 0.35) continue;
        pine(
          x,
          horizon + sag * offCentre + 2 * unit,
          (14 + (12 + 26 * offCentre) * scatter(index, 4)) * unit,
          index % 3 ? '#2f8f62' : '#49a85c',
        );
      }
    });
    const gilt = ['#8a5a1e', '#fff0b0', '#f0bb4a', '#b87a22', '#3a1d52'];
    tableRim(
      context,
      stage,
      gilt.map((colour) => mix(colour, lit(colour, light), 0.25)),
    );
  });
}

/** The summoning circle that is stitched into the velvet. */
export function circle(stage: Stage): Piece {
  const { width, height, horizon } = stage;
  const depth = height - horizon;
  const radius = clamp(depth * 1.25, width * 0.36, width * 0.56);
  const reach = Math.min(depth * 0.38, radius * 0.7);
  const centre = horizon + depth * 0.5;
  const piece = band('circle', stage, centre - reach - 2, centre + reach + 2, (context) => {
    context.translate(width / 2, centre);
    context.scale(radius / 100, reach / 100);
    for (const ring of [99, 96, 80, 46]) stroke(context, oval(0, 0, ring), GOLD, ring === 96 ? 0.9 : 0.4);
    const around = (step: number, steps: number, distance: number) =>
      [Math.sin((step / steps) * TURN) * distance, Math.cos((step / steps) * TURN) * distance] as const;
    stroke(context, `M${times(8, (step) => around(step * 3, 8, 80)).join('L')}Z`, GOLD, 0.3);
    for (let step = 0; step < 32; step++)
      stamp(context, step % 2 ? GLINT : STAR, ...around(step, 32, 88), step % 2 ? 2.5 : 4, GOLD, -step * 11.25);
  });
  return soft(piece);
}
