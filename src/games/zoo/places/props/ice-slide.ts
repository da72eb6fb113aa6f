import { BLUE, WHITE } from '../../../../art/scenery/colours.ts';
import type { Prop } from '../../../../art/scenery/prop.ts';
import { littlePenguin } from './little-penguin.ts';

const [ICE, SHADOW] = ['#d6f3ff', '#9fd4f2'];

export const iceSlide: Prop = {
  height: 186,
  paint(pen) {
    const { shape, tube, line, flat, at } = pen;
    const blocks = () =>
      line('M-70-34H60M-70-68H20M-70-102H0M-40 0v-34M0 0v-34M-22-34v-34M-44-68v-34M-30-102v-34', SHADOW);
    shape('M-66 0V-134H-14C14-128 14-24 84-14V0Z', ICE, blocks, 1.8);
    tube('M-14-134C18-128 16-26 92-14', BLUE, 8);
    line('M-8-134C8-128 14-102 22-80', WHITE, 2.5);
    flat('M-72-132Q-72-144-58-143H-20Q-6-142-10-130q-5 6-10 0l-4 14l-5-14q-8 7-14 0l-5 20l-5-20q-16 8-19-2Z', WHITE);
    at(-40, -142, () => pen.flipped(() => littlePenguin.paint(pen)), 0, 0.9);
    at(34, -74, () => pen.flipped(() => littlePenguin.paint(pen)), 128, 0.9);
  },
};
