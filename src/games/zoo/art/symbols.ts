import { type Context, fill, oval, placed, stroke } from '../../../art/brush.ts';

// The symbols of the function cards and the ban. Each has radius 50 round the origin, and wants a pale ground.

/** A paw print of about radius 10. */
export function pawPrint(context: Context, x: number, y: number, scale: number, colour: string, angle = 0): void {
  const print = new Path2D('M0-1C4-1 5 3 7 5C9 9 4 10 0 9C-4 10-9 9-7 5C-5 3-4-1 0-1Z');
  for (const side of [-1, 1]) {
    print.addPath(oval(side * 3.2, -6, 2.6, 3.6));
    print.addPath(oval(side * 8.2, -1.5, 2.3, 3));
  }
  placed(context, x, y, scale, () => fill(context, print, colour), angle);
}

/** Every card counts as one. */
export function unifyCount(context: Context): void {
  stroke(context, oval(0, 0, 44), '#12a0ad', 6);
  stroke(context, 'M-27-7H-11M-27 8H-11', '#12a0ad', 7);
  stroke(context, 'M3-15L17-24V24', '#0a4f5c', 12);
}

/** One paw in a ring of arrows: every animal becomes the same one. */
export function unifySpecies(context: Context): void {
  for (const angle of [0, 120, 240]) {
    placed(
      context,
      0,
      0,
      1,
      () => {
        stroke(context, 'M-28-28A40 40 0 0 1 20-35', '#e0449c', 7);
        fill(context, 'M38-20L12-24L27-43Z', '#e0449c');
      },
      angle,
    );
  }
  pawPrint(context, 0, -1, 2.3, '#7a1452');
}

export function ban(context: Context): void {
  stroke(context, oval(0, 0, 40), '#e52b3c', 14);
  stroke(context, 'M-27-27L27 27', '#e52b3c', 14);
}
