import { DARK_LEAF, GOLD, PUPIL, RED, WHITE, WOOD } from '../../../../art/scenery/colours.ts';
import type { Prop } from '../../../../art/scenery/prop.ts';

export const picnic: Prop = {
  height: 140,
  paint({ shape, flat, tube, line, patch, dots, at }) {
    const checks = () => line('M-44-26L-62 2M-14-26L-20 2M14-26L20 2M44-26L62 2M-80-12H80', '#ff8f9c', 8);
    shape('M-56-24H56L78 0H-78Z', WHITE, checks, 0.5);
    const parasol = () => {
      tube('M0 0V-122', WHITE, 2.5);
      const stripes = () => patch('M0-120Q-28-108-34-70H-11Q-10-104 0-120Q10-104 11-70H34Q28-108 0-120Z', WHITE);
      shape(`M-55-86C-44-128 44-128 55-86${'q-11 10-22 0'.repeat(5)}Z`, GOLD, stripes, 1.1);
    };
    at(44, -16, parasol, -12);
    tube('M-44-40L-54-62', '#f0b866', 7);
    tube('M-46-40C-46-72-10-72-10-40', WOOD, 3);
    shape(
      'M-52-42H-4L-9-12H-47Z',
      '#d9a066',
      () => line('M-52-32h48M-52-22h48M-38-42v30M-28-42v30M-18-42v30', WOOD),
      0.8,
    );
    flat('M-38-43H-12L-24-28Z', RED, 2.6);
    flat('M4-28A19 19 0 0 0 42-28Z', DARK_LEAF, 2.6);
    patch('M8-27A15 14 0 0 0 38-27Z', RED);
    dots(PUPIL, 1.2, [16, -23], [23, -19], [30, -23]);
  },
};
