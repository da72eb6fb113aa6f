import type { Drawing } from '../drawing.ts';
import { personFeatures, personHead } from '../person.ts';

const [SKIN, STEEL, DARK_STEEL, GOLD] = ['#e8b083', '#c9d3e8', '#8f9bbd', '#ffc94d'];

export default {
  ...personFeatures('#c4854f', '#4a2c1c', '#4a6fb5'),
  arms: { sleeve: DARK_STEEL, cuff: GOLD, skin: STEEL, kind: 'hand', shoulder: 56, thickness: 25 },
  body({ torso, flat, star }) {
    torso('average', STEEL, () => {
      flat('M-34 60H34V310H-34Z', '#2f56c9');
      star(0, 108, 17, GOLD);
    });
  },
  collar({ mirrored, shape, line }) {
    mirrored(() => shape('M34 60Q70 44 84 90Q56 98 38 84Z', STEEL, () => line('M38 80Q58 92 84 84', GOLD, 4), 0.5));
  },
  head(pen) {
    const { shape, mirrored, dots, flat, oval } = pen;
    personHead(pen, SKIN);
    shape(
      'M0-70C52-70 76-36 76 6Q78 44 58 62L46 54Q58 24 52-22Q0-42-52-22Q-58 24-46 54L-58 62Q-78 44-76 6C-76-36-52-70 0-70Z',
      STEEL,
      () => {
        mirrored(() => dots(DARK_STEEL, 2.6, [65, 18], [62, 38]));
      },
    );
    shape(
      'M-70-22Q-56-62 0-72Q56-62 70-22Q40-40 0-34Q-40-40-70-22Z',
      DARK_STEEL,
      () => pen.line('M-30-56v10M-15-60v13M0-62v15M15-60v13M30-56v10', '#2a1636', 4),
      0.5,
    );
    mirrored(() => flat(oval(70, -20, 7), GOLD));
  },
  hat({ shape, line }) {
    shape(
      'M-6-72C-24-112 24-130 54-104Q68-88 62-68Q52-82 44-80Q38-92 26-88Q12-86 8-72Z',
      '#ee3f52',
      () => line('M2-78Q4-110 42-102', '#ff9aa5', 3),
      0.6,
    );
  },
} satisfies Drawing;
