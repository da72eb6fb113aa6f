import {
  across,
  box,
  type Context,
  clipped,
  darker,
  fill,
  lighter,
  mix,
  outward,
  oval,
  STAR,
  shadowed,
  stamp,
  stroke,
} from '../../../art/brush.ts';
import { scatter } from '../../../art/maths.ts';
import { type Light, lit } from './daylight.ts';

// All in units of scenery. The origin is at the foot of the wing's outer end, and up is negative.

const STONE = '#f2dfc8';
const SLATE = '#5a4ad1';
const TILE = '#d9487a';
const LAMP = '#ffd873';

interface Tower {
  readonly x: number;
  readonly width: number;
  /** Where the wall ends and the roof begins. */
  readonly eaves: number;
  readonly roof: string;
}

const SPIRE = 1.55;
const KEEP: Tower = { x: 128, width: 42, eaves: -150, roof: SLATE };
const GATE_TOWER: Tower = { x: 268, width: 26, eaves: -84, roof: TILE };
const OWLERY: Tower = { x: -248, width: 24, eaves: -80, roof: SLATE };

const tip = ({ x, width, eaves }: Tower) => ({ x, y: eaves - width * SPIRE - 11 });
export const FLAGPOLES = { left: [tip(KEEP), tip(GATE_TOWER)], right: [tip(OWLERY)] };

/** Paints parts of the school in one light. */
export function mason(context: Context, light: Light) {
  const tone = (colour: string) => lit(colour, light);
  /** Rounds a surface: the sun and the moon both stand to the right. */
  const rounded = (colour: string, left: number, right: number) =>
    across(
      context,
      left,
      right,
      [mix(colour, '#3d2a80', 0.5), mix(colour, '#3d2a80', 0.16), lighter(colour, 0.14), colour].map(tone),
    );

  function window(x: number, y: number, width: number, height = width * 1.9): void {
    const pane = `M${x - width / 2} ${y}v${width * 0.7 - height}q0 ${-width / 2} ${width / 2} ${-width * 0.7}q${width / 2} ${width * 0.2} ${width / 2} ${width * 0.7}V${y}Z`;
    stroke(context, pane, tone('#a8909c'), 2);
    if (light.lampsLit && (width > 7 || scatter(x, y) > 0.14))
      shadowed(context, '#ffae3d', 9, 0, () => fill(context, pane, LAMP));
    else fill(context, pane, tone('#40357d'));
  }

  function wall(left: number, width: number, top: number): void {
    fill(context, box(left, top, width, 40 - top), rounded(STONE, left, left + width));
    for (let y = top + 8; y < 0; y += 7)
      fill(context, box(left + scatter(y, left) * (width - 8), y, 7, 3, 1), '#3d2a8021');
  }

  function battlements(left: number, width: number, top: number): void {
    const crown = box(left, top - 3, width, 7, 1);
    const merlons = Math.round(width / 9);
    for (let merlon = 0; merlon < merlons; merlon++)
      crown.addPath(box(left + (merlon * (width - 5)) / (merlons - 1), top - 8, 5, 6));
    shadowed(context, '#24125259', 2, 2.5, () => fill(context, crown, rounded(STONE, left, left + width)));
  }

  function tower({ x, width, eaves, roof }: Tower): void {
    const [reach, rise] = [width * 0.7, width * SPIRE];
    const cone = `M${x - reach} ${eaves}Q${x - reach * 0.25} ${eaves - rise * 0.42} ${x} ${eaves - rise}Q${x + reach * 0.25} ${eaves - rise * 0.42} ${x + reach} ${eaves}Q${x} ${eaves + 7} ${x - reach} ${eaves}Z`;
    wall(x - width / 2, width, eaves);
    for (let y = eaves + 24; y < -22; y += 34) {
      for (const offset of width > 34 ? [-9, 9] : [0]) window(x + offset, y, 6);
      fill(context, box(x - width / 2 - 1.5, y + 8, width + 3, 3, 1.5), rounded('#cdb4b0', x - reach, x + reach));
    }
    stroke(context, `M${x} ${eaves - rise + 4}v-16`, tone('#f5c04d'), 1.4);
    shadowed(context, '#24125273', 3, 3, () => fill(context, cone, rounded(roof, x - reach * 0.8, x + reach * 0.8)));
    clipped(context, cone, () => {
      for (let y = eaves - 7; y > eaves - rise; y -= 7)
        stroke(context, `M${x - reach} ${y}q${reach} 7 ${reach * 2} 0`, '#1a0f4030', 1);
    });
  }

  function hall(left: number, width: number, eaves: number, roof: string): void {
    wall(left, width, eaves);
    shadowed(context, '#24125273', 3, 3, () =>
      fill(context, `M${left - 4} ${eaves}l13-28h${width - 18}l13 28Z`, rounded(roof, left - 30, left + width)),
    );
    for (let row = 1; row < 4; row++)
      stroke(context, `M${left + row * 3} ${eaves - row * 7}h${width - row * 6}`, '#1a0f4030', 1);
    for (let x = left + 13; x < left + width - 8; x += 16) window(x, eaves + 32, 8, 23);
  }

  /** A row of arches, `depth` high, whose deck is at `top`. */
  function bridge(left: number, arches: number, top: number, depth: number): void {
    const arch = `h-4v${20 - depth}a11 12 0 0 0-22 0v${depth - 20}h-4`;
    fill(context, `M${left} ${top}h${arches * 30}v${depth}${arch.repeat(arches)}Z`, tone('#cbb8c4'));
    fill(context, box(left, top - 2, arches * 30, 4), tone(STONE));
    for (let x = left + 30; x < left + arches * 30; x += 60) {
      stroke(context, `M${x} ${top}v-8`, tone('#4a3a70'), 1.2);
      shadowed(context, light.lampsLit ? LAMP : '#0000', 7, 0, () => fill(context, oval(x, top - 9, 2.2), LAMP));
    }
  }

  function clock(x: number, y: number): void {
    const dial = oval(x, y, 11);
    shadowed(context, light.lampsLit ? LAMP : '#0000', 12, 0, () =>
      fill(context, dial, light.lampsLit ? '#ffefb8' : tone('#fffaf0')),
    );
    stroke(context, dial, tone('#d9982e'), 2.4);
    stroke(context, `M${x} ${y - 7}v7l5 3`, '#40357d', 1.6);
  }

  function observatory(x: number, eaves: number): void {
    stroke(context, `M${x} ${eaves - 12}l-30-27`, tone('#e8a93a'), 7);
    stroke(context, `M${x - 29} ${eaves - 38}l-6-5.4`, tone('#ffdf8a'), 10);
    fill(context, oval(x, eaves - 4, 24, 28), rounded('#2fb5b0', x - 24, x + 24));
    stroke(context, oval(x, eaves - 4, 11, 28), '#1a0f4030', 1);
    stamp(context, STAR, x, eaves - 38, 6, LAMP);
    wall(x - 23, 46, eaves);
    battlements(x - 28, 56, eaves);
    for (let y = eaves + 26; y < -20; y += 30) for (const offset of [-10, 10]) window(x + offset, y, 6.5);
  }

  function pine(x: number, y: number, size: number, green: string): void {
    const boughs = 'M0-1L.2-.62H.11L.3-.3H.18L.38 .05H-.38L-.18-.3H-.3L-.11-.62H-.2Z';
    stamp(context, boughs, x, y, size, across(context, -0.2, 0.2, [tone(darker(green, 0.3)), tone(green)]));
  }

  function lamplight(x: number): void {
    if (light.lampsLit) fill(context, oval(x, -60, 150), outward(context, x, -60, 150, ['#ff9ec433', '#ff9ec400']));
  }

  function leftWing(): void {
    lamplight(140);
    tower({ x: 88, width: 22, eaves: -138, roof: TILE });
    tower({ x: 166, width: 20, eaves: -132, roof: TILE });
    bridge(40, 2, -98, 26);
    tower({ x: 32, width: 30, eaves: -122, roof: SLATE });
    hall(150, 108, -66, SLATE);
    tower(KEEP);
    tower(GATE_TOWER);
    wall(44, 62, -56);
    battlements(42, 66, -56);
    for (const x of [60, 76, 92]) window(x, -30, 6);
    wall(102, 52, -84);
    battlements(98, 60, -84);
    clock(128, -64);
    window(128, -10, 20, 34);
  }

  function rightWing(): void {
    lamplight(-110);
    tower({ x: -24, width: 22, eaves: -150, roof: TILE });
    bridge(-240, 3, -52, 70);
    hall(-158, 76, -54, TILE);
    observatory(-60, -118);
    tower({ x: -164, width: 20, eaves: -62, roof: SLATE });
    tower(OWLERY);
  }

  return { bridge, pine, leftWing, rightWing };
}
