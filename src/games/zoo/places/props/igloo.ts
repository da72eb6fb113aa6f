import { WHITE } from '../../../../art/scenery/colours.ts';
import { arch } from '../../../../art/scenery/outlines.ts';
import type { Prop } from '../../../../art/scenery/prop.ts';

export const igloo: Prop = {
  height: 84,
  paint({ shape, line, lamp }) {
    const rows = 'M-66-22Q0-10 66-22M-60-46Q0-34 60-46M-40-66Q0-58 40-66';
    const joints = 'M20 0v-16M48 0v-19M4-16v-24M36-18l-3-24M18-40l-3-22M-16-40l3-22M-44-20l4-23M0-62v-18';
    shape('M-64 0C-64-108 64-108 64 0Q0 5-64 0Z', WHITE, () => line(rows + joints, '#9fd4f2'), 2);
    shape(arch(-22, 3, 48, 48), '#e4f6ff');
    lamp(arch(-24, 3, 28, 36), '#44487f');
  },
};
