import { scatter, times, wave } from '../../../art/maths.ts';
import { type Expanse, wall } from '../../../art/places/wall.ts';
import { WHITE, WOOD } from '../../../art/scenery/colours.ts';
import type { Backdrop } from '../../../art/scenery/description.ts';
import type { SceneryPen } from '../../../art/scenery/pen.ts';
import type { Prop } from '../../../art/scenery/prop.ts';
import { roomLights } from './parts/lights.ts';
import { velvet } from './parts/velvet.ts';
import { CLOUDS } from './props/clouds.ts';
import { crystals } from './props/crystals.ts';
import { paintFire } from './props/flames.ts';

const BONE = '#fff6dc';
const ROCK = '#b8784c';

/** Gaps in the rock, one of them round the sun and the moon. */
function gaps({ across, sun }: Expanse): string {
  const gap = (x: number, step: number) =>
    step % 2
      ? `M${x - 70} ${sun.y + 22}q-4-26 22-34q16-18 44-8q40-8 50 14q30 16 4 34q-20 18-52 8q-50 20-68-14Z`
      : `M${x - 128} ${sun.y + 50}q-2-30 28-42q4-34 42-40q26-28 70-16q50-2 62 34q44 12 40 48q14 36-34 42q-24 26-66 12q-44 16-72-10q-56 8-70-28Z`;
  return across(400, gap, sun.x).join('');
}

function paintAmmonite({ flat, line }: SceneryPen): void {
  flat('M-24 2A24 24 0 1 1 6 23L-26 24Z', BONE);
  line('M-10 23Q-10 14 0 13A14 14 0 1 0-13-2A8 8 0 1 0 2-4M-20-12l8 4M-6-23l2 9M12-20l-5 8M23-4l-9 2M18 15l-8-6', ROCK);
}

function paintFish({ flat, tube, dots }: SceneryPen): void {
  tube('M-18 0H26M-8-12q5 12 0 24M4-11q5 11 0 22M15-8q4 8 0 16', BONE, 2.6);
  flat('M-16-13Q-34-10-38 0Q-34 10-16 13ZM24 0L38-12V12Z', BONE);
  dots(ROCK, 2.6, [-25, -2]);
}

const cave = wall({
  colour: '#f0c080',
  pattern(pen, { across, top, bottom, sun, left, right }) {
    for (const [index, colour] of ['#e0a468', '#f5d098', '#d48c5c', '#c07850'].entries()) {
      const level = top * (0.78 - index * 0.2);
      const edge = across(40, (x) => `${x} ${level + 9 * wave(x + index * 70, 310)}`);
      pen.patch(`M${edge.join('L')}L${right} ${bottom}H${left}Z`, colour);
    }
    across(
      400,
      (x) => {
        pen.at(x - 36, -168, () => paintAmmonite(pen), 20);
        pen.at(x + 34, -108, () => paintFish(pen), -12);
      },
      sun.x + 200,
    );
  },
  openings: gaps,
  fittings(pen, expanse) {
    const { across, top, sun } = expanse;
    pen.tube(gaps(expanse), '#d48c5c', 6);
    const stalactite = (x: number, step: number) => {
      const length = Math.abs(x - sun.x) < 70 ? 12 : 24 + 42 * scatter(step, 2);
      return `M${x - 22} ${top - 4}q14 12 18 ${length}q4 8 8 0q4 ${12 - length} 18 ${-length}Z`;
    };
    pen.flat(across(44, stalactite).join(''), ROCK);
  },
});

const skeleton: Prop = {
  height: 186,
  paint({ glow, tube, shape, flat, patch, oval }) {
    glow(oval(10, -84, 120, 100), 0.1);
    const ribs = times(
      5,
      (rib) => `M${-34 + rib * 16} ${-88 - rib * 2}q-9 ${20 - Math.abs(rib - 2) * 3} 3 ${42 - Math.abs(rib - 2) * 5}`,
    );
    tube('M-46-82L-56-42L-44-6h14M40-94L50-48L42-6h16', BONE, 7);
    tube(ribs.join(''), BONE, 4);
    tube('M-122-36Q-84-40-56-76Q-30-98 26-98Q62-100 64-146', BONE, 8);
    tube('M-100-36l-4-14M-80-46l-8-12M52-116l14 6M56-132l16 2', BONE, 3.5);
    flat('M62-146l46 10q2 8-8 8l-36-4Z', BONE);
    flat(`M76-152${'l4 9l4-9'.repeat(5)}Z`, WHITE, 2.2);
    shape('M50-158C48-190 82-190 92-176Q122-176 120-151L66-148Q52-144 50-158Z', BONE, () =>
      patch(oval(72, -167, 7) + oval(108, -164, 2.6), '#7a4a3a'),
    );
  },
};

const dig: Prop = {
  height: 110,
  paint(pen) {
    pen.tube('M46-10L66-92', WOOD, 4.5);
    pen.flat('M36-94Q68-116 96-78Q68-98 36-94Z', '#9fb4d4');
    pen.shape('M-62 2L-54-48L-20-82L28-74L58-30L62 2Z', '#a89cb8', null, 2);
    pen.at(-2, -38, () => paintAmmonite(pen), -10, 1.15);
  },
};

const torch: Prop = {
  height: 128,
  paint(pen) {
    pen.at(0, -88, () => paintFire(pen), 0, 0.72);
    pen.tube('M0 0V-80', WOOD, 5);
    pen.flat('M-13-92H13L7-76H-7Z', '#6a5a9c');
  },
};

export default {
  name: 'fossil-cave',
  lights: roomLights('#9884c0'),
  drifters: CLOUDS,
  layers: [
    { distance: 0.18, wall: cave },
    {
      distance: 0.06,
      left: [
        [skeleton, 140, -2],
        [crystals('#6be8c0'), 300, -3, 0.8],
        [torch, 440, -2],
      ],
      right: [
        [dig, 124, -2],
        [torch, 226, -2],
        [crystals('#ffb84d'), 26, -3, 0.9],
        [crystals('#6be8c0'), 430, -3],
      ],
    },
  ],
  table: velvet('#73520f', BONE, 'M-.6-.2H.6A.3.3 0 1 1 .95 0A.3.3 0 1 1 .6.2H-.6A.3.3 0 1 1-.95 0A.3.3 0 1 1-.6-.2Z'),
} satisfies Backdrop;
