import { fraction, TURN, times } from '../../../../art/maths.ts';
import { BLUE, GOLD, LEAF, PINK, RED, WHITE } from '../../../../art/scenery/colours.ts';
import type { Prop, Sprite } from '../../../../art/scenery/prop.ts';
import { itemAt } from '../../../../core/lists.ts';

const [RADIUS, HUB, CABINS] = [96, -132, 12];
const COLOURS = [RED, GOLD, BLUE, LEAF];

const turnsAt = (clock: number) => fraction(clock / 90);
const around = (turns: number, radius = RADIUS) =>
  [Math.cos(turns * TURN) * radius, Math.sin(turns * TURN) * radius] as const;

const wheel: Sprite = {
  name: 'great-wheel',
  reach: RADIUS + 10,
  paint({ tube, line, flat, lamp, oval, star }) {
    const lattice = times(2 * CABINS, (index) => around(index / CABINS / 2, index % 2 ? 62 : RADIUS));
    line(`M${lattice.join('L')}Z`, PINK, 2.2);
    line(times(CABINS, (index) => `M0 0L${around(index / CABINS)}`).join(''), WHITE, 2.4);
    tube(oval(0, 0, RADIUS), WHITE, 4);
    tube(oval(0, 0, 62), PINK, 2.5);
    lamp(
      times(
        CABINS,
        (index) => oval(...around((index + 0.5) / CABINS), 4.4) + oval(...around(index / CABINS, 40), 3.4),
      ).join(''),
    );
    flat(oval(0, 0, 19), RED);
    star(0, 0, 15, GOLD);
  },
  pose: (clock) => ({ x: 0, y: HUB, angle: turnsAt(clock) * 360 }),
};

function gondola(index: number): Sprite {
  const colour = itemAt(COLOURS, index % COLOURS.length);
  return {
    name: `gondola:${colour}`,
    reach: 28,
    paint({ flat, lamp }) {
      lamp('M-9 7H9v8H-9Z');
      flat('M-13 8Q0-6 13 8ZM-12 15H12Q12 25 0 25T-12 15Z', colour);
    },
    pose(clock) {
      const [x, y] = around(turnsAt(clock) + index / CABINS);
      return { x, y: y + HUB };
    },
  };
}

export const greatWheel: Prop = {
  height: RADIUS - HUB,
  paint: ({ tube }) => tube(`M-58 0L0 ${HUB}L58 0M-42-36H42`, '#a892f5', 8),
  sprites: [wheel, ...times(CABINS, gondola)],
};
