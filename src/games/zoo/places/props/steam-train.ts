import { wave } from '../../../../art/maths.ts';
import { BLUE, GOLD, LEAF, PUPIL, RED, WHITE } from '../../../../art/scenery/colours.ts';
import { slab } from '../../../../art/scenery/outlines.ts';
import type { Sprite } from '../../../../art/scenery/prop.ts';

/** An engine and three wagons, heading right, with its wheels on the point that it turns on. */
export const steamTrain: Sprite = {
  name: 'steam-train',
  reach: 132,
  paint({ shape, flat, line, lamp, patch, oval, at, dots }) {
    const wheels = (radius: number, ...places: number[]) => {
      flat(places.map((x) => oval(x, -radius, radius)).join(''), '#5a4a86', 2.6);
      dots(GOLD, radius * 0.36, ...places.map((x) => [x, -radius] as const));
    };
    const wagon = (colour: string) => () => {
      shape(slab(-24, -40, 48, 32), colour, null, 0.7);
      lamp(slab(-18, -34, 14, 12) + slab(4, -34, 14, 12), '#e4f8ff');
      flat('M-27-39Q0-52 27-39Z', WHITE);
      wheels(6, -13, 13);
    };
    line('M-100-12H70', PUPIL, 3);
    for (const [index, colour] of [GOLD, BLUE, LEAF].entries()) at(index * 55 - 100, 0, wagon(colour));
    patch(oval(100, -66, 8, 6) + oval(84, -77, 11, 8) + oval(60, -84, 14, 9), '#ffffff');
    flat('M99-36L95-56H113L109-36ZM112-14L126-2H108Z', '#5a4a86');
    shape('M68-38H110Q122-25 110-11H68Z', RED, () => line('M84-38v28M98-38v28', GOLD, 3), 0.7);
    shape(slab(42, -50, 30, 40), RED, null, 0.7);
    lamp(slab(49, -43, 16, 14), '#e4f8ff');
    flat(slab(38, -56, 38, 7), '#5a4a86');
    wheels(10, 58);
    wheels(6, 84, 101);
  },
  pose: (clock) => ({ x: 0, y: 0.5 * wave(clock, 0.6) }),
};
