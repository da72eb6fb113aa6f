import { WHITE } from '../../../../art/scenery/colours.ts';
import { slab } from '../../../../art/scenery/outlines.ts';
import type { SceneryPen } from '../../../../art/scenery/pen.ts';

/** A form that has its own light at night. */
export function paintShining({ flat, glow, line }: SceneryPen, path: string, colour: string): void {
  flat(path, colour);
  glow(path, 0.9, colour);
  line(path);
}

/** A candle that stands at (x, y), and burns only at night. */
export function paintCandle({ flat, glow, line, oval }: SceneryPen, x: number, y: number): void {
  glow(oval(x, y - 25, 15), 0.16);
  line(`M${x} ${y - 16}v-5`);
  flat(`M${x - 3.5} ${y}v-17h7v17Z`, WHITE, 2.6);
  glow(`M${x} ${y - 34}c8 9 5 15 0 15s-8-6 0-15Z`, 1);
}

/** A ring of candles that hangs from `top` down to `y`. */
export function paintChandelier(pen: SceneryPen, top: number, y: number, colour: string): void {
  for (const radius of [56, 80]) pen.glow(pen.oval(0, y - 10, radius), 0.1);
  pen.tube(`M0 ${top}V${y + 14}M-38 ${y}q4 22 38 12q34 10 38-12M-18 ${y}q2 12 18 10q16 2 18-10`, colour, 2.5);
  for (const x of [-38, -18, 18, 38]) {
    paintCandle(pen, x, y - 2);
    pen.flat(pen.oval(x, y, 7, 2.5), colour, 2.6);
  }
  pen.flat(pen.oval(0, y + 17, 5), colour);
}

/** A storm lantern whose foot is at the origin, and whose handle reaches 60 above it. */
export function paintStormLantern({ glow, line, lamp, flat, oval }: SceneryPen, colour: string): void {
  for (const radius of [36, 60]) glow(oval(0, -24, radius), 0.12);
  line('M-10-44C-14-66 14-66 10-44');
  lamp('M-10-6Q-19-24-9-40H9Q19-24 10-6Z', '#dff4ff');
  flat(slab(-14, -8, 28, 8) + slab(-12, -46, 24, 8), colour);
}

/** A fire whose foot is at the origin. */
export function paintFire(pen: SceneryPen): void {
  pen.glow(pen.oval(0, -20, 42), 0.16);
  paintShining(pen, 'M0 0C-24 0-24-20-15-32L-9-25Q-9-42 3-52Q3-38 11-31L16-38C26-20 24 0 0 0Z', '#ff8a3d');
  const heart = 'M0-2C-14-2-10-18 0-28C10-18 14-2 0-2Z';
  pen.patch(heart, '#ffe27a');
  pen.glow(heart, 1);
}
