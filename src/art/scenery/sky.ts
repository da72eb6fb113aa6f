import { band, type Stage } from '../backdrop.ts';
import { box, fill, GLINT, mix, oval, STAR, stamp } from '../brush.ts';
import { clamp, fraction, scatter, TURN, times, wave } from '../maths.ts';
import type { Piece } from '../piece.ts';
import type { Drifter } from './description.ts';
import { type Light, NOON } from './light.ts';
import { animate, type Sprite } from './prop.ts';
import { moon } from './props/moon.ts';
import { sun } from './props/sun.ts';

const STRIPES = 6;
const PAINTED_WIDTH = 320;
const STARLIGHT = '#fff0c0';
const SKY_DISTANCE = 0.2;

/** Flat, wavy stripes. Their edges are nearly level, so they stay sharp though they are painted narrow and stretched. */
export function skyPiece({ width, horizon, sag }: Stage, { name, sky: [top, middle, bottom] }: Light): Piece {
  const height = Math.ceil(horizon + sag);
  const swell = Math.min(horizon * 0.05, width * 0.022);
  const paint = (context: CanvasRenderingContext2D) => {
    fill(context, box(0, 0, PAINTED_WIDTH, height), top);
    for (let stripe = 1; stripe < STRIPES; stripe++) {
      const share = (2 * stripe) / (STRIPES - 1);
      const level = horizon * (0.06 + stripe * 0.125);
      const edge = times(41, (step) => [
        (step * PAINTED_WIDTH) / 40,
        level + swell * 0.5 * wave(step + stripe * 4, 22),
      ]);
      const colour = share < 1 ? mix(top, middle, share) : mix(middle, bottom, share - 1);
      fill(context, `M${edge.join('L')}V${height}H0Z`, colour);
    }
  };
  const art = { key: `sky:${name}:${width}`, width: PAINTED_WIDTH, height, maxRatio: 2, paint };
  return { id: `sky:${name}`, art, x: width / 2, y: height / 2, scaleX: (width + 2) / PAINTED_WIDTH };
}

export function starsPiece(stage: Stage): Piece {
  const { width, horizon, unit } = stage;
  const [cell, depth] = [46 * unit, horizon * 0.7];
  const columns = Math.ceil(width / cell);
  return band('stars', stage, 0, depth, (context) => {
    // One to a cell, so that they never clump.
    for (let star = 0; star < columns * Math.floor(depth / cell); star++) {
      const x = ((star % columns) + 0.15 + scatter(star, 1) * 0.7) * cell;
      const y = (Math.floor(star / columns) + 0.15 + scatter(star, 2) * 0.7) * cell;
      const size = scatter(star, 3);
      if (size > 0.8)
        stamp(context, size > 0.92 ? STAR : GLINT, x, y, 5.5 * unit, STARLIGHT, size > 0.92 ? star * 20 : 0);
      else if (size > 0.3) fill(context, oval(x, y, (0.6 + size) * unit), `${STARLIGHT}99`);
    }
  });
}

/** Where the sun rests at noon and the moon at midnight: how far from the left, and how high above the table. */
export const zenithOf = ({ width, horizon, unit }: Stage) => ({
  x: width - Math.min(width * 0.34, 320 * unit),
  climb: Math.max(198 * unit, horizon * 0.62),
});

/** The sun and the moon. Each rises on the right, rests above the right wing, and sets towards the centre. */
export function sunAndMoon(stage: Stage): (clock: number, hour: number) => Piece[] {
  const { horizon, unit } = stage;
  const { x, climb } = zenithOf(stage);
  const orbit = (sprite: Sprite) => {
    const at = animate(sprite.name, sprite, { x, y: horizon, unit, scale: 1, distance: 0.08 }, NOON);
    return (clock: number, phase: number) => {
      const height = Math.cos(phase * TURN);
      const piece = at(clock, -Math.sin(phase * TURN) * 110 * unit);
      return { ...piece, y: horizon - climb * (0.56 + 0.44 * height), alpha: clamp(1.3 + 3 * height, 0, 1) };
    };
  };
  const [sunAt, moonAt] = [orbit(sun), orbit(moon)];
  return (clock, hour) => [sunAt(clock, hour), moonAt(clock, hour + 0.5)];
}

export function drifting({ width, horizon, unit }: Stage, drifters: readonly Drifter[], light: Light) {
  const margin = 110 * unit;
  return drifters.map(({ sprite, seconds, start, level, scale = 1 }, index) => {
    const place = { x: -margin, y: horizon * level, unit, scale, distance: SKY_DISTANCE };
    const at = animate(`drifter:${index}`, sprite, place, light);
    return (clock: number) => at(clock, fraction(start + clock / seconds) * (width + 2 * margin));
  });
}
