import { prop, type Stage } from '../../../art/backdrop.ts';
import { box, CREAM, clipped, fill, outward, oval, placed, stroke } from '../../../art/brush.ts';
import { fraction, TURN, times } from '../../../art/maths.ts';
import type { Art, Piece } from '../../../art/piece.ts';
import { festive } from './garden.ts';

export function hotAirBalloonArt(stage: Stage): Art {
  const envelope = 'M-6 18C-12 8-22 2-22-11A22 22 0 0 1 22-11C22 2 12 8 6 18Z';
  return prop('hot-air-balloon', stage, 48, 70, (context) => {
    stroke(context, 'M-5 18L-4 26M5 18L4 26', '#6b3c1c', 0.8);
    fill(context, box(-5, 25, 10, 7, 2), '#a8642c');
    clipped(context, envelope, () => {
      for (const [gore, radius] of [30, 17, 10, 3.5].entries())
        fill(context, oval(0, -7, radius, 30), gore % 2 ? '#ffe9a8' : '#f0506e');
      fill(context, envelope, outward(context, 8, -18, 40, ['#ffffff4d', '#ffffff00', '#40105059']));
    });
  });
}

/** A bunch of balloons, tied at the centre of the art. */
export function balloonsArt(stage: Stage): Art {
  return prop('balloons', stage, 52, 140, (context) => {
    for (const [index, angle] of [-17, 17, 0].entries()) {
      placed(
        context,
        0,
        0,
        1,
        () => {
          const top = angle ? -46 : -57;
          stroke(context, `M0 0V${top}`, CREAM, 0.8);
          fill(context, oval(0, top, 8.5, 10.5), festive(index + 1));
          fill(context, oval(3, top - 4, 2, 3), '#ffffff99');
        },
        angle,
      );
    }
  });
}

const WHEEL_RADIUS = 52;
const CABINS = 8;

/** A big wheel that turns behind the hills, with cabins that hang level. */
export function bigWheel(stage: Stage, x: number, y: number): (clock: number) => Piece[] {
  const { unit } = stage;
  const wheel = prop('wheel', stage, 110, 110, (context) => {
    for (let spoke = 0; spoke < CABINS; spoke++)
      placed(context, 0, 0, 1, () => stroke(context, 'M0-52V52', '#7a8fd9', 1), (spoke * 180) / CABINS);
    for (const radius of [WHEEL_RADIUS, 43, 18]) stroke(context, oval(0, 0, radius), '#f0708c', radius / 30 + 0.6);
  });
  const legs = prop('wheel-legs', stage, 70, 180, (context) => {
    stroke(context, 'M-28 86L0 0L28 86', '#5f74c4', 3.5);
    fill(context, oval(0, 0, 5), '#ffd24d');
  });
  const cabins = times(CABINS, (index) =>
    prop(`cabin-${index % 4}`, stage, 16, 28, (context) => {
      fill(context, box(-6.5, 0, 13, 13, 5), festive(index % 4));
      fill(context, box(-4.5, 3, 9, 4, 1.5), '#e4f8ff');
    }),
  );
  return (clock) => {
    const turns = fraction(clock / 60);
    return [
      { id: 'wheel', art: wheel, x, y, angle: turns * 360 },
      { id: 'wheel-legs', art: legs, x, y },
      ...cabins.map((art, index) => {
        const angle = (turns + index / CABINS) * TURN;
        return {
          id: `cabin-${index}`,
          art,
          x: x + Math.cos(angle) * WHEEL_RADIUS * unit,
          y: y + Math.sin(angle) * WHEEL_RADIUS * unit,
        };
      }),
    ];
  };
}
