import { wall } from '../../../art/places/wall.ts';
import { BLUE, DARK_LEAF, GOLD, RED, VIOLET, WHITE, WOOD } from '../../../art/scenery/colours.ts';
import type { Backdrop } from '../../../art/scenery/description.ts';
import { type Light, MIDNIGHT, NOON } from '../../../art/scenery/light.ts';
import { slab } from '../../../art/scenery/outlines.ts';
import { itemAt } from '../../../core/lists.ts';
import { clothPrint } from './parts/cloth-print.ts';
import { felt } from './parts/felt.ts';
import { garland } from './parts/garland.ts';
import { boxCamera } from './props/box-camera.ts';
import { costumeStand } from './props/costume-stand.ts';
import { curtainedBooth } from './props/curtained-booth.ts';
import { monstera } from './props/monstera.ts';
import { peepBoard } from './props/peep-board.ts';
import { studioLamp } from './props/studio-lamp.ts';

const MOUSTACHE = 'M0-2C-4-8-8 2-13-3C-12 6-4 6 0 2C4 6 12 6 13-3C8 2 4-8 0-2Z';
const SKIES = [BLUE, GOLD, VIOLET, '#3cc4bd', RED];
/** The pale wall would stay bright by moonlight, and the call's beams would not show. */
const LIGHTS_OUT: Light = { ...MIDNIGHT, name: 'lights-out', white: '#5c56b0', haze: '#262a80' };

const wallpaper = wall({
  colour: '#ffc9dc',
  pattern({ patch, flat, line }, { across, strip, top, bottom }) {
    patch(across(56, (x) => `M${x - 14} ${top}h28V0h-28Z`).join(''), '#ffe4ec');
    flat(strip(-52, bottom), '#a8ecdc');
    line(across(70, (x) => slab(x - 26, -38, 52, 60)).join(''), '#6cc9b8');
    flat(strip(-58, -50), WHITE);
  },
});

const snapshots = garland(280, 5, ({ flat, patch, oval }, index) => {
  flat('M-21 2H21V38H-21Z', WHITE, 2.4);
  patch('M-17 6H17V34H-17Z', itemAt(SKIES, index % SKIES.length));
  if (index % 2) patch(`M-17 34L-6 17L2 28L7 22L17 34Z${oval(9, 13, 3)}`, WHITE);
  else patch('M-11 28H11L7 33H-7ZM1 10V26H11ZM-1 14V26H-9Z', WHITE);
  flat('M-2-4H2V7H-2Z', WOOD, 1.8);
});

export default {
  name: 'photo-booth',
  lights: [NOON, LIGHTS_OUT],
  isCovered: true,
  drifters: [],
  layers: [
    { distance: 0.22, wall: wallpaper },
    {
      distance: 0.08,
      wall: snapshots,
      left: [
        [curtainedBooth, 80, -2, 0.98],
        [boxCamera, 214, -2, 0.95],
        [monstera(DARK_LEAF), 370, -2, 0.8],
      ],
      right: [
        [studioLamp, 46, -2],
        [peepBoard, 156, -2],
        [costumeStand, 270, -2, 0.9],
      ],
    },
  ],
  table: felt('#6b5673', '#8fe4d0', clothPrint(MOUSTACHE)),
} satisfies Backdrop;
