import { scatter, times } from '../../maths.ts';
import { GOLD, MORTAR, RED, STONE, WOOD } from '../colours.ts';
import { arch, slab } from '../outlines.ts';
import type { SceneryPen } from '../pen.ts';
import type { Prop } from '../prop.ts';
import { flagAt } from './flag.ts';

/** A stone wall with a few bricks showing. */
export function paintWall({ shape, patch }: SceneryPen, x: number, width: number, height: number): void {
  const bricks = times(height / 15, (row) =>
    slab(x - width / 2 + scatter(row, x) * (width - 10), 6 - height + row * 15, 11, 6),
  );
  const wall = `M${x - width / 2 - 2} 0l2 ${-height}h${width}l2 ${height}Q${x} 4 ${x - width / 2 - 2} 0Z`;
  shape(wall, STONE, () => patch(bricks.join(''), MORTAR), 1.8);
}

/** A round tower with a window. Its roof is a pointed hat, 1.4 times as high as the tower is wide. */
export function paintTower(pen: SceneryPen, x: number, width: number, height: number, roof: string): void {
  const [brim, rise] = [width * 0.72, width * 1.4];
  paintWall(pen, x, width, height);
  pen.lamp(arch(x, width * 0.55 + 14 - height, width * 0.3));
  const hat = `M${x - brim} ${-height}q${brim * 0.7} ${-rise * 0.4} ${brim} ${-rise}q${brim * 0.3} ${rise * 0.6} ${brim} ${rise}q${-brim} ${width * 0.36} ${-2 * brim} 0Z`;
  const hatband = `M${x - brim} ${-height - rise * 0.26}q${brim} ${width * 0.3} ${2 * brim} 0`;
  pen.shape(hat, roof, () => pen.line(hatband, GOLD, width * 0.11), 1.3);
}

export const tower: Prop = {
  height: 140,
  paint(pen) {
    pen.line('M0-120V-140');
    paintTower(pen, 0, 34, 76, RED);
    pen.flat(arch(0, 1, 15, 24), WOOD);
  },
  sprites: [flagAt(0, -139)],
};
