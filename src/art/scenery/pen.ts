import { type Context, fill, mix, stroke } from '../brush.ts';
import { penFor } from '../cast/pen.ts';
import { type Light, lit } from './light.ts';

const FAR_INK = '#3a2452';
const LAMP = '#ffdc73';

export type SceneryPen = ReturnType<typeof sceneryPen>;

/**
 * The cast's pen, for a prop at this distance and in this light. Colours are `#rrggbb`. Lines are as thick on a prop
 * that is drawn at `scale` as on its neighbours.
 */
export function sceneryPen(context: Context, light: Light, distance: number, scale = 1) {
  const weight = (0.6 - 0.42 * distance) / scale;
  // Lines fade sooner than colours do, so that near props stay bright and yet keep behind the cast.
  const tone = (colour: string) => mix(lit(colour, light), light.haze, distance ** (colour === FAR_INK ? 0.9 : 1.3));
  const pen = penFor(context, `${light.white}38`, { weight, ink: FAR_INK, tone });
  return {
    ...pen,
    /** A window or a bulb, which has this colour until the lamps are lit. */
    lamp(path: string, colour = '#5a4aa8'): void {
      if (light.lampsLit) stroke(context, path, `${LAMP}38`, 9);
      fill(context, path, light.lampsLit ? LAMP : tone(colour));
      pen.line(path);
    },
    /** Light with no outline, which shows only while the lamps are lit. */
    glow(path: string, opacity: number, colour = LAMP): void {
      context.globalAlpha = opacity;
      if (light.lampsLit) fill(context, path, colour);
      context.globalAlpha = 1;
    },
  };
}
