import { RED, WHITE } from '../../../../art/scenery/colours.ts';
import { slab } from '../../../../art/scenery/outlines.ts';
import type { Prop } from '../../../../art/scenery/prop.ts';

export const railwaySignal: Prop = {
  height: 132,
  paint({ tube, flat, patch, lamp, oval, at }) {
    const arm = () => {
      flat('M-6-6H44V6H-6Z', RED);
      patch('M28-5h7V5h-7Z', WHITE);
    };
    tube('M0 0V-124', WHITE, 4.5);
    flat('M-6 0V-26H6V0ZM-5-124L0-133L5-124Z', '#5a4a86');
    at(0, -110, arm, -28);
    flat(slab(-8, -92, 16, 28), '#5a4a86');
    patch(oval(0, -84, 4), '#7ff08a');
    lamp(oval(0, -72, 3.4), RED);
  },
};
