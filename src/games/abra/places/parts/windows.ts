import type { Expanse, ExpansePainter } from '../../../../art/places/wall.ts';
import type { Layer } from '../../../../art/scenery/description.ts';
import { arch, slab } from '../../../../art/scenery/outlines.ts';
import type { SceneryPen } from '../../../../art/scenery/pen.ts';

interface WindowPlan {
  readonly every: number;
  readonly width: number;
  /** How high above the table they begin. They reach nearly to the top of the screen. */
  readonly sill: number;
  readonly frame: string;
  /** From the middle of the sill. They are arches unless this says otherwise. */
  outline?(x: number, y: number, width: number, height: number): string;
  /** Paints what is halfway between each two, from the table's edge. */
  between?(pen: SceneryPen, top: number, step: number): void;
  /** Paints over each one, from the table's edge. */
  dressing?(pen: SceneryPen, top: number): void;
}

const LINTEL = 12;

/** A wall's row of tall windows. One stands where the sun and the moon rest, so that the hour shows indoors. */
export function windows({ every, width, sill, frame, outline = arch, between, dressing }: WindowPlan) {
  const openings = ({ across, sun, top }: Expanse) =>
    across(every, (x) => outline(x, -sill, width, -top - sill - LINTEL), sun.x).join('');
  const fittings: ExpansePainter = (pen, expanse) => {
    const { across, sun, top } = expanse;
    const each = (path: (x: number) => string) => across(every, path, sun.x).join('');
    const transom = sun.y + 50;
    pen.tube(
      each((x) => `M${x - width / 2} ${transom}h${width}M${x} ${transom}V${-sill}`),
      frame,
      3,
    );
    pen.tube(openings(expanse), frame, 7);
    pen.flat(
      each((x) => slab(x - width / 2 - 11, -sill - 3, width + 22, 11)),
      frame,
    );
    if (between) across(every, (x, step) => pen.at(x, 0, () => between(pen, top, step)), sun.x + every / 2);
    if (dressing) across(every, (x) => pen.at(x, 0, () => dressing(pen, top)), sun.x);
  };
  return { openings, fittings };
}

/** The hills outside. */
export const VIEW: Layer = { distance: 0.45, ground: { colour: '#5cc46e', rise: 104, length: 330 } };
