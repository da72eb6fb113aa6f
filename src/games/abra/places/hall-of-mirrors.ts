import { wall } from '../../../art/places/wall.ts';
import { GOLD, PINK, VIOLET, WHITE } from '../../../art/scenery/colours.ts';
import type { Backdrop } from '../../../art/scenery/description.ts';
import { scalloped, slab } from '../../../art/scenery/outlines.ts';
import type { SceneryPen } from '../../../art/scenery/pen.ts';
import type { Prop } from '../../../art/scenery/prop.ts';
import { roomLights } from './parts/lights.ts';
import { paintPanels, stripes } from './parts/patterns.ts';
import { velvet } from './parts/velvet.ts';
import { VIEW, windows } from './parts/windows.ts';
import { CLOUDS } from './props/clouds.ts';
import { paintCandle } from './props/flames.ts';

const GLASS = '#dcf4ff';

/** An oval glass in a gilded frame, round the origin. */
function paintMirror({ flat, patch, glow, within, line, oval }: SceneryPen, across: number, down: number): void {
  const glass = oval(0, 0, across, down);
  flat(`M-14 ${-down - 6}l-4-18l11 7l7-13l7 13l11-7l-4 18Z`, GOLD);
  flat(scalloped(0, 0, across + 8, down + 8, 20), GOLD);
  patch(glass, '#a8d8f8');
  within(glass, () => patch('M-60 30L60-70v34L-60 64ZM-60 76L60-24v10L-60 86Z', GLASS));
  glow(glass, 0.3, GLASS);
  line(glass);
}

function paintBay(pen: SceneryPen, top: number): void {
  pen.at(0, -136, () => paintMirror(pen, 36, 62));
  pen.mirrored(() => {
    pen.flat(`M64 ${top - 6}h22V40H64Z`, WHITE);
    pen.line(`M71 ${top}V40M79 ${top}V40`, '#d4cce8');
    pen.flat(slab(59, top + 10, 32, 11) + slab(59, -54, 32, 9), GOLD);
    pen.flat(pen.oval(75, -138, 9, 4), GOLD);
    paintCandle(pen, 75, -140);
  });
}

const gallery = wall({
  colour: '#8fdcd4',
  pattern(pen, expanse) {
    pen.patch(stripes(expanse, 36, 18), '#a8e8e0');
    paintPanels(pen, expanse, 46, '#f4eeff');
  },
  ...windows({ every: 320, width: 108, sill: 62, frame: GOLD, between: paintBay }),
});

const standingMirror: Prop = {
  height: 196,
  paint(pen) {
    pen.tube('M-50-104V-22Q-50-4-62-3M50-104V-22Q50-4 62-3M-50-22H50', GOLD, 5);
    pen.at(0, -100, () => paintMirror(pen, 38, 60), 4);
    // A cat looks out, though none looks in.
    pen.flat('M-22-56Q-22-72-13-78L-19-84L-20-116L-7-106H7L20-116L19-84L13-78Q22-72 18-50Q-2-30-22-56Z', '#6a5896');
    for (const x of [-8, 8]) pen.lamp(pen.oval(x, -93, 4, 5), GOLD);
  },
};

const wavyMirror: Prop = {
  height: 184,
  paint({ patch, within, tube, flat }) {
    const glass = 'M-34-16C-56-50-14-70-34-104S-44-176 0-176S56-136 36-104S56-50 34-16Z';
    flat(slab(-48, -14, 96, 14), PINK);
    patch(glass, '#c4b8fb');
    within(glass, () => patch('M-60-70Q0-80 60-170v36Q0-50-60-40ZM-60-26Q0-36 60-112v12Q0-24-60-16Z', GLASS));
    tube(glass, PINK, 8);
  },
};

const urn: Prop = {
  height: 112,
  paint({ shape, flat, at, oval }) {
    for (const angle of [-44, 44, -15, 15])
      at(
        0,
        -42,
        () => {
          flat('M0 0C-22-50-12-68 0-68S22-50 0 0Z', '#35b88a', 2.6);
          flat(oval(0, -52, 6, 8), GOLD, 2);
          flat(oval(0, -51, 3, 4), VIOLET, 1);
        },
        angle,
      );
    shape('M-14 0L-6-10C-30-26-16-40-12-42L-17-50H17L12-42C16-40 30-26 6-10L14 0Z', WHITE, null, 0.8);
  },
};

export default {
  name: 'hall-of-mirrors',
  lights: roomLights('#8c80c8'),
  drifters: CLOUDS,
  layers: [
    VIEW,
    { distance: 0.2, wall: gallery },
    {
      distance: 0.06,
      left: [
        [standingMirror, 88, -2],
        [urn, 216, -2],
        [wavyMirror, 470, -2, 0.7],
      ],
      right: [
        [wavyMirror, 66, -2],
        [urn, 246, -2],
        [urn, 410, -2, 0.8],
      ],
    },
  ],
  table: velvet('#86268f', '#dfe8f8', 'M0-1L.6 0L0 1L-.6 0Z'),
} satisfies Backdrop;
