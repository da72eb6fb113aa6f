import { DARK_LEAF, WHITE, WOOD } from '../colours.ts';
import type { Prop } from '../prop.ts';
import { flamingo } from './flamingo.ts';

/** A flamingo stands in it. */
export const pond: Prop = {
  height: 88,
  paint(pen) {
    const { flat, line, tube, oval, at } = pen;
    flat(oval(0, -12, 52, 14), '#fbe3a8');
    flat(oval(0, -13, 44, 9.5), '#6fd0fb');
    line('M-30-13h12M14-10h14', WHITE);
    line('M38-16V-38M45-14L48-32', DARK_LEAF, 2);
    tube('M38-38v-7M48-32l1-6', WOOD, 2.5);
    at(-4, -12, () => flamingo.paint(pen));
  },
};
