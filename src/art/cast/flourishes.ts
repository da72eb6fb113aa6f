import type { Flourish } from './expressions.ts';
import type { Pen } from './pen.ts';

const YELLOW = '#ffc94d';

function drop({ at, flat, line }: Pen, x: number, y: number, angle: number, scale = 1): void {
  const paint = () => {
    flat('M0-13Q10 1 8 6A8.3 8.3 0 0 1-8 6Q-10 1 0-13Z', '#8fe3ff', 3);
    line('M-3 2v4', '#fff', 2.4);
  };
  at(x, y, paint, angle, scale);
}

function sparkle({ at, flat }: Pen, x: number, y: number, scale: number): void {
  at(x, y, () => flat('M0-12Q2-2 12 0Q2 2 0 12Q-2 2-12 0Q-2-2 0-12Z', '#fff3b0', 2.4), 0, scale);
}

function star({ at, flat }: Pen, x: number, y: number, angle: number): void {
  at(x, y, () => flat('M0-12L4-4L12-3L6 3L7 11L0 7L-7 11L-6 3L-12-3L-4-4Z', YELLOW, 2.6), angle);
}

/** The comic marks round a head. */
export const FLOURISHES: Readonly<Record<Flourish, (pen: Pen) => void>> = {
  thought: ({ flat, oval }) => flat(oval(-82, -52, 4.5) + oval(-96, -70, 7) + oval(-94, -98, 12), '#fff', 3),
  sparkles(pen) {
    sparkle(pen, 96, -58, 1.2);
    sparkle(pen, 76, -94, 0.75);
    sparkle(pen, -98, -40, 0.95);
  },
  sweat(pen) {
    drop(pen, 68, -30, -12, 1.15);
    drop(pen, -78, -10, 20, 0.8);
  },
  shock(pen) {
    pen.mirrored(() => {
      drop(pen, 100, -30, 230, 1.05);
      pen.line('M74-88l12-16M94-66l18-9', YELLOW, 5);
    });
  },
  stars(pen) {
    star(pen, -56, -62, -15);
    star(pen, 18, -82, 10);
    star(pen, 88, -36, 30);
  },
  breath(pen) {
    pen.flat('M-58 46q-10-14-22-6q-16-6-20 8q-12 10 2 18q6 12 20 4q14 4 14-8l18-8Z', '#fff', 3);
    drop(pen, 104, -48, 235, 0.85);
  },
  tear: (pen) => drop(pen, 42, 36, 0, 0.85),
};
