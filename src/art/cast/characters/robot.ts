import type { Drawing } from '../drawing.ts';

const [STEEL, DARK, SCREEN, RED] = ['#8fd0e8', '#5a8fb5', '#e6fbff', '#ff5a6b'];

export default {
  eyes: { x: 28, y: -4, width: 18, height: 18, pupil: 12, lid: DARK, iris: '#ffb52e' },
  brows: { y: -30, colour: '#34507a', length: 12, thickness: 7 },
  mouth: { y: 30, width: 0.95, height: 0.75, teeth: 'flat' },
  arms: { sleeve: '#b9c2d9', cuff: RED, skin: STEEL, kind: 'hand', shoulder: 58, thickness: 17 },
  body({ shape, flat, oval, line }) {
    flat('M-20 50H20V76H-20Z', '#b9c2d9');
    shape('M-44 72H44Q62 72 62 90V300H-62V90Q-62 72-44 72Z', STEEL, () => {
      flat(oval(0, 112, 22), SCREEN);
      line('M-15 112h7l4-10l8 20l4-10h7', RED, 3.2);
    });
  },
  collar: ({ mirrored, shape, oval }) => mirrored(() => shape(oval(58, 82, 16), DARK, null, 0.4)),
  head({ shape, mirrored, flat, dots, blush }) {
    mirrored(() => shape('M68-18H82Q92 2 82 22H68Z', RED, null, 0.4));
    shape('M-44-58H44Q72-58 72-30V36Q72 64 44 64H-44Q-72 64-72 36V-30Q-72-58-44-58Z', STEEL, () => {
      flat('M-40-44H40Q58-44 58-26V36Q58 54 40 54H-40Q-58 54-58 36V-26Q-58-44-40-44Z', SCREEN, 3);
      mirrored(() => dots(DARK, 2.8, [58, -48], [60, 54]));
      blush(43, 24);
    });
  },
  hat({ line, flat, shape, oval }) {
    line('M0-66l-7-6l14-7l-14-7l7-6');
    flat('M-16-58Q0-78 16-58Z', DARK);
    shape(oval(0, -101, 11), '#ffd23f', null, 0.3);
  },
} satisfies Drawing;
