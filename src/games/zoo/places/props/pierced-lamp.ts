import { GOLD } from '../../../../art/scenery/colours.ts';
import type { Prop } from '../../../../art/scenery/prop.ts';

/** A brass lamp on a chain, drawn downwards from its hook. */
export const piercedLamp: Prop = {
  height: 76,
  paint({ line, flat, lamp, glow, oval }) {
    glow(oval(0, 50, 28), 0.14);
    line('M0 0V30');
    lamp('M-11 40Q-18 52-8 62H8Q18 52 11 40Z', '#ff8f9c');
    line('M-4 40Q-7 52-3 62M4 40Q7 52 3 62');
    flat('M-13 41Q-10 32 0 26Q10 32 13 41ZM-9 62H9L0 74Z', GOLD, 2.6);
  },
};
