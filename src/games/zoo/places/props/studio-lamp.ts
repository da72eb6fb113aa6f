import { MORTAR, WHITE } from '../../../../art/scenery/colours.ts';
import type { Prop } from '../../../../art/scenery/prop.ts';

export const studioLamp: Prop = {
  height: 184,
  paint({ tube, at, shape, lamp, line, oval, glow }) {
    tube('M0-134V-26L-22 0M0-26L22 0', '#6a56a8', 3);
    const umbrella = () => {
      glow('M-44 0H44L70 90H-70Z', 0.12);
      line('M0-30V22');
      shape(`M-44 0C-38-42 38-42 44 0${'q-11-7-22 0'.repeat(4)}Z`, WHITE, () =>
        line('M0-32Q-18-22-22 0M0-32V0M0-32Q18-22 22 0', MORTAR),
      );
      lamp(oval(0, 10, 7), '#fff0a8');
    };
    at(0, -144, umbrella, 52);
  },
};
