import { blend, channelOf } from '../../../art/brush.ts';
import type { Piece, Vista } from '../../../art/piece.ts';
import type { Table } from '../../../art/scenery/description.ts';
import { itemAt } from '../../../core/lists.ts';
import { centreOf, rectAround } from '../../../scene/geometry.ts';
import { haloArt, lightIn, SHADE, SPOTLIGHT } from '../art/lights.ts';
import type { ZooLayout } from './layout.ts';

/** Lighter, and as strong in hue. */
const brightened = (colour: string) => blend(colour, '#ffffff', (channel) => channelOf(colour, channel) / 255);

/** What lies over a place's night in a face-off: more darkness, a beam behind each of the two, and a pool of light for the cards. */
export function nightPieces({ width, height }: Vista, { faceOff, reveal }: ZooLayout, { cloth }: Table): Piece[] {
  const beams = faceOff.map(({ head, plate }, side) => {
    const beam = { x: head.x - head.width * 0.7, y: 0, width: head.width * 2.4, height: plate.y };
    return lightIn(`beam:${side}`, SPOTLIGHT, beam);
  });
  // Larger than the screen, which shakes.
  const screen = rectAround({ x: width / 2, y: height / 2 }, width * 1.1, height * 1.1);
  const pool = rectAround(centreOf(reveal), reveal.width * 1.3, reveal.height * 1.3);
  return [
    lightIn('night', SHADE, screen, 0.36),
    ...beams,
    lightIn('pool', haloArt(brightened(itemAt(cloth, 0))), pool, 0.55),
  ];
}
