import { WHITE } from '../colours.ts';
import { arch } from '../outlines.ts';
import type { Prop } from '../prop.ts';

/** Panels join when they are 60 apart. */
export const fence: Prop = {
  height: 30,
  paint({ flat }) {
    flat('M-30-18H30v7H-30Z', '#ecd9bd', 2.4);
    flat(arch(-15, 0, 10, 29) + arch(15, 0, 10, 29), WHITE, 2.4);
  },
};
