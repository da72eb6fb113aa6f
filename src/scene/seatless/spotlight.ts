import { downward, fill, outward, oval } from '../../art/brush.ts';
import type { Art, Piece } from '../../art/piece.ts';
import { itemAt } from '../../core/lists.ts';
import type { Seat } from '../../core/rules.ts';
import type { SeatPose } from '../cast.ts';
import { centreOf } from '../geometry.ts';
import type { SeatBox, TableLayout } from '../layout.ts';
import { HEAD_SIZE } from '../seating.ts';

const SIZE = 100;

/** A beam from above and a glow at its foot, to be stretched. */
const BEAM: Art = {
  key: 'spotlight',
  width: SIZE,
  height: SIZE,
  minRatio: 5,
  maxRatio: 5,
  paint(context) {
    fill(context, 'M36 0H64L100 100H0Z', downward(context, 0, SIZE, ['#ffe27a90', '#ffd65aa0', '#ffc94d90']));
    fill(context, 'M42 0H58L84 100H16Z', '#fff6c870');
    fill(context, oval(50, 55, 44), outward(context, 50, 55, 44, ['#fffbe0', '#fff3b8a0', '#fff3b800']));
  },
};

function beamOn({ head, figure }: SeatBox): Piece {
  const { x, y } = centreOf(head);
  const floor = y + ((figure?.rim.level ?? 0) * head.height) / HEAD_SIZE;
  return { id: 'spotlight', art: BEAM, x, y: floor / 2, scaleX: (head.width * 2.9) / SIZE, scaleY: floor / SIZE };
}

/** Whoever acts grows and has the light, and nobody else does. */
export function spotlit(poses: readonly SeatPose[], { seats }: TableLayout, actor: Seat | null): SeatPose[] {
  return poses.map((pose, seat) =>
    seat === actor ? { ...pose, leans: true, backlight: beamOn(itemAt(seats, seat)) } : { ...pose, leans: false },
  );
}
