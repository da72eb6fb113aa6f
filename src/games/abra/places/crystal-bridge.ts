import { GLINT } from '../../../art/brush.ts';
import { spanning } from '../../../art/places/wall.ts';
import { PINK } from '../../../art/scenery/colours.ts';
import type { Backdrop } from '../../../art/scenery/description.ts';
import { scalloped } from '../../../art/scenery/outlines.ts';
import type { Prop } from '../../../art/scenery/prop.ts';
import { lightsOf } from './parts/lights.ts';
import { velvet } from './parts/velvet.ts';
import { CLOUDS, cloudBank } from './props/clouds.ts';
import { crystals } from './props/crystals.ts';
import { paintShining } from './props/flames.ts';
import { hovering } from './props/hovering.ts';

const GLASS = '#8fe8fb';
const [SPAN, DECK] = [200, -104];

const crystalBridge = spanning((pen, { across, strip, bottom }) => {
  const each = (path: (x: number) => string) => across(SPAN, path, SPAN / 2).join('');
  const span = (x: number) => `M${x} ${DECK}h${SPAN}V${bottom}h-18V-26l-24-38l-58-20l-58 20l-24 38V${bottom}H${x}Z`;
  const arches = each(span);
  pen.patch(arches, GLASS);
  pen.glow(arches, 0.6, GLASS);
  pen.patch(
    each((x) => `M${x} ${DECK}l42 40l-24 38ZM${x + 100} ${DECK}l58 40l-58-20Z`),
    '#e4fcff',
  );
  pen.patch(
    each((x) => `M${x + SPAN} ${DECK}l-42 40l24 38ZM${x + 100} ${DECK}l-58 40l58-20Z`),
    '#8fb4f5',
  );
  pen.line(arches);
  pen.flat(across(25, (x) => `M${x} ${DECK - 2}l-6-13l6-13l6 13Z`).join(''), '#d8c8ff', 2.4);
  paintShining(pen, strip(DECK - 32, DECK - 26) + strip(DECK - 5, DECK + 5), '#d4f8ff');
  pen.glow(
    each((x) => pen.oval(x, DECK - 52, 26)),
    0.16,
    PINK,
  );
  paintShining(
    pen,
    each((x) => `M${x - 8} ${DECK + 6}v-42h16v42Z`),
    GLASS,
  );
  paintShining(
    pen,
    each((x) => `M${x} ${DECK - 36}l-12-16l12-18l12 18Z`),
    PINK,
  );
});

const floatingIsle: Prop = {
  height: 98,
  paint(pen) {
    pen.flat('M-42-40L-24-14L-12-18L0 2L14-20L24-14L42-40Z', '#a890dc');
    pen.at(0, -42, () => crystals(GLASS).paint(pen), 0, 0.7);
    pen.flat(scalloped(0, -42, 42, 5, 12), '#8fe8b4');
  },
};

const glint = hovering('glint', 14, (pen) => pen.at(0, 0, () => pen.patch(GLINT, '#ffffff'), 0, 12));
const [ROSE, AMETHYST, AQUA] = [crystals('#ff9ad0'), crystals('#b08cff'), crystals('#6be8e0')];

export default {
  name: 'crystal-bridge',
  lights: lightsOf(['#6cb0fb', '#b8d4ff', '#fff0fa'], ['#1a0c48', '#40208c', '#8a3cb8'], '#9484e4'),
  drifters: CLOUDS,
  layers: [
    {
      distance: 0.45,
      wall: cloudBank(64, '#ffdcf2'),
      left: [
        [floatingIsle, 250, 172, 0.8],
        [floatingIsle, 520, 160, 0.55],
      ],
      right: [[floatingIsle, 500, 160, 0.7]],
    },
    { distance: 0.2, wall: crystalBridge },
    { distance: 0.14, wall: cloudBank(14, '#ffffff') },
    {
      distance: 0.08,
      left: [
        [AMETHYST, 66, -6, 2.5],
        [ROSE, 176, -4, 1.2],
        [glint(0), 150, 170],
        [AQUA, 400, -4, 0.8],
      ],
      right: [
        [ROSE, 70, -6, 2.3],
        [AQUA, 180, -4, 1.3],
        [glint(3), 190, 190],
        [AMETHYST, 420, -4, 0.8],
      ],
    },
  ],
  table: velvet('#4444c0', '#a8f0ff', 'M-.5-.7H.5L1-.2L0 1L-1-.2Z'),
} satisfies Backdrop;
