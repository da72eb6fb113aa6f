import {
  across,
  box,
  type Context,
  downward,
  fill,
  outward,
  oval,
  placed,
  STAR,
  shadowed,
  stamp,
  stroke,
  write,
} from '../../../art/brush.ts';
import { TURN } from '../../../art/maths.ts';
import type { Art } from '../../../art/piece.ts';

const SEPIA = '#6b3c1c';

/** A wax seal of radius 50 round the origin. */
function seal(context: Context): void {
  const wax = oval(0, 0, 42);
  for (let drip = 0; drip < 11; drip++) {
    wax.addPath(oval(Math.cos((drip / 11) * TURN) * 35, Math.sin((drip / 11) * TURN) * 35, 13 + (drip % 3)));
  }
  shadowed(context, '#2a0510a6', 6, 3, () =>
    fill(context, wax, outward(context, -16, -20, 80, ['#ff6a6a', '#d4243c', '#8a0f2a'])),
  );
  fill(context, oval(0, 0, 31), '#b01834');
  stroke(context, oval(0, 0, 31), downward(context, -31, 31, ['#6e0a20', '#ff8a8a']), 4);
  stamp(context, STAR, 0, 4, 23, '#6e0a20');
  stamp(context, STAR, 0, 1, 23, downward(context, -1, 1, ['#fff3b8', '#f5b02e']));
}

function roll(context: Context, top: number): void {
  const paper = box(9, top, 82, 14, 6);
  const rod = box(2, top + 3.5, 96, 7, 3.5);
  fill(context, rod, downward(context, top + 3, top + 11, ['#ffe9a0', '#d98f1e']));
  stroke(context, rod, SEPIA, 1.4);
  shadowed(context, '#4a241066', 3, 1.5, () =>
    fill(context, paper, downward(context, top, top + 14, ['#fffaf0', '#fbe6b4', '#d9a866'])),
  );
  stroke(context, paper, SEPIA, 1.4);
}

/** An open scroll that shows its value. */
export function diplomaArt(value: number, size: number): Art {
  return {
    key: `diploma:${value}`,
    width: size,
    height: size,
    bleed: Math.ceil(size * 0.1),
    paint(context) {
      const sheet = 'M13 10H87Q84 50 87 90H13Q16 50 13 10Z';
      context.scale(size / 100, size / 100);
      shadowed(context, '#0502108c', 7, 3, () =>
        fill(context, sheet, across(context, 13, 87, ['#f0d398', '#fff8e4', '#fff8e4', '#f0d398'])),
      );
      stroke(context, sheet, SEPIA, 1.4);
      stroke(context, box(20, 21, 60, 58, 5), '#d9a24a', 1.2);
      roll(context, 2);
      roll(context, 83);
      write(context, String(value), 50, 49, { size: 60, colour: '#8f1533', maxWidth: 54 });
      fill(context, 'M66 82H77V104L71.5 99L66 104Z', downward(context, 82, 104, ['#ff5c6c', '#b01834']));
    },
  };
}

export function sealArt(size: number): Art {
  return {
    key: 'seal',
    width: size,
    height: size,
    bleed: Math.ceil(size * 0.1),
    paint: (context) => placed(context, size / 2, size / 2, size / 100, () => seal(context)),
  };
}
