import { fraction, TURN, times } from '../../maths.ts';
import { BLUE, GOLD, LEAF, RED, VIOLET, WHITE } from '../colours.ts';
import type { Prop, Sprite } from '../prop.ts';

const [RADIUS, HUB, CABINS] = [58, -112, 8];

const turnsAt = (clock: number) => fraction(clock / 60);
const onRim = (turns: number) => [Math.cos(turns * TURN) * RADIUS, Math.sin(turns * TURN) * RADIUS] as const;

const wheel: Sprite = {
  name: 'wheel',
  reach: RADIUS + 9,
  paint({ tube, line, flat, lamp, oval }) {
    line(times(CABINS, (index) => `M0 0L${onRim(index / CABINS)}`).join(''));
    tube(oval(0, 0, RADIUS), WHITE, 4);
    tube(oval(0, 0, 30), WHITE, 2);
    flat(oval(0, 0, 8), GOLD);
    lamp(times(CABINS, (index) => oval(...onRim((index + 0.5) / CABINS), 3)).join(''), GOLD);
  },
  pose: (clock) => ({ x: 0, y: HUB, angle: turnsAt(clock) * 360 }),
};

/** The cabins hang level. */
const cabin = (colour: string, index: number): Sprite => ({
  name: `cabin:${colour}`,
  reach: 22,
  paint({ flat, lamp }) {
    flat('M-10 6a10 8 0 0 1 20 0v6q0 7-10 7t-10-7Z', colour);
    lamp('M-6 5H6v5H-6Z', '#e4f8ff');
  },
  pose(clock) {
    const [x, y] = onRim(turnsAt(clock) + index / CABINS);
    return { x, y: y + HUB };
  },
});

export const bigWheel: Prop = {
  height: RADIUS - HUB,
  paint: ({ tube }) => tube(`M-34 0L0 ${HUB}L34 0`, VIOLET, 6),
  sprites: [wheel, ...[RED, GOLD, BLUE, LEAF, RED, GOLD, BLUE, LEAF].map(cabin)],
};
