import type { Piece, Vista } from '../../../art/piece.ts';
import { centreOf, rectAround } from '../../../scene/geometry.ts';
import { haloArt, lightIn, SHADE, SPOTLIGHT } from '../art/lights.ts';
import type { ZooLayout } from './layout.ts';

/** What lies over the park's night in a face-off: more darkness, a beam behind each of the two, and a pool of light for the cards. */
export function nightPieces({ width, height }: Vista, { faceOff, reveal }: ZooLayout): Piece[] {
  const beams = faceOff.map(({ head, plate }, side) => {
    const beam = { x: head.x - head.width * 0.7, y: 0, width: head.width * 2.4, height: plate.y };
    return lightIn(`beam:${side}`, SPOTLIGHT, beam);
  });
  // Larger than the screen, which shakes.
  const screen = rectAround({ x: width / 2, y: height / 2 }, width * 1.1, height * 1.1);
  const pool = rectAround(centreOf(reveal), reveal.width * 1.3, reveal.height * 1.3);
  return [lightIn('night', SHADE, screen, 0.36), ...beams, lightIn('pool', haloArt('#3fb878'), pool, 0.55)];
}
