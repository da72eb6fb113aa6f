import { BLUE, GOLD, RED, WHITE } from '../../../../art/scenery/colours.ts';
import { slab } from '../../../../art/scenery/outlines.ts';
import type { Prop } from '../../../../art/scenery/prop.ts';

export const curtainedBooth: Prop = {
  height: 206,
  paint({ shape, flat, line, lamp, tube, oval, dots, patch }) {
    shape(slab(-62, -164, 124, 164), '#3cc4bd', null, 1.8);
    flat('M-50 0V-146H18V0Z', '#4a2c52');
    tube('M-4 0V-34', '#d0d4e8', 3);
    flat(slab(-18, -42, 28, 9), GOLD);
    const folds = () => line('M-34-146Q-34-100-44-74M-16-146Q-18-100-40-72M-42-64L-38-20', '#c43a52');
    shape('M-50-146H10Q2-92-34-70Q-24-46-26-22H-50Z', RED, folds);
    tube('M-50-70H-34M-52-146H20', GOLD, 3);
    flat(slab(26, -132, 28, 34), WHITE);
    dots(RED, 5, [40, -115]);
    flat(slab(27, -84, 26, 7), '#4a2c52');
    flat('M32-80H48V-32H32Z', WHITE, 2.2);
    patch('M35-76h10v11H35ZM35-62h10v11H35ZM35-48h10v11H35Z', BLUE);
    shape(slab(-54, -204, 108, 42), GOLD);
    flat('M-19-192h9l3-5h14l3 5h9v22h-38Z', '#5a4a86', 2.4);
    flat(oval(0, -182, 7), '#bfe4fb', 2.4);
    lamp([-43, -31, 31, 43].map((x) => oval(x, -192, 3) + oval(x, -175, 3)).join(''), WHITE);
  },
};
