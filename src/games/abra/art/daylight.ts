import { blend, channelOf } from '../../../art/brush.ts';
import { DAYLIGHT, type Light as FigureLight, type Lighting } from '../../../art/cast/rig.ts';
import { clamp, fraction, TURN } from '../../../art/maths.ts';
import { itemAt } from '../../../core/lists.ts';

/** The colours of one time of day. */
export interface Light {
  readonly name: string;
  /** From the zenith to the horizon. */
  readonly sky: readonly string[];
  /** From the table's centre to its corners. */
  readonly velvet: readonly string[];
  /** What far things fade into. */
  readonly haze: string;
  /** How a white wall looks. */
  readonly white: string;
  /** How a black one looks. */
  readonly black: string;
  readonly lampsLit: boolean;
  readonly figure: FigureLight;
}

/** In the order of the hours 0, 0.25, 0.5 and 0.75. */
export const LIGHTS: readonly Light[] = [
  {
    name: 'noon',
    sky: ['#3583e6', '#6cbcf7', '#d9f3ff'],
    velvet: ['#6d3fb8', '#4e288f', '#2c155c'],
    haze: '#c4e4fb',
    white: '#ffffff',
    black: '#000010',
    figure: DAYLIGHT,
    lampsLit: false,
  },
  {
    name: 'dusk',
    sky: ['#3a2a7c', '#b04a8a', '#ff8a4d', '#ffd582'],
    velvet: ['#8a3a88', '#56216e', '#2a1048'],
    haze: '#f5936b',
    white: '#e08a86',
    black: '#240a38',
    figure: { highlight: '#ffc46bd9', wash: ['#ff6a2a3d', '#8a145c52'] },
    lampsLit: true,
  },
  {
    name: 'midnight',
    sky: ['#0a0930', '#1b1d6b', '#2f3da3', '#5a63cc'],
    velvet: ['#42308f', '#291a66', '#130b38'],
    haze: '#303894',
    white: '#7274d4',
    black: '#07062a',
    figure: { highlight: '#d4f0ffe0', wash: ['#4a5cff1f', '#1c0f8047'] },
    lampsLit: true,
  },
  {
    name: 'dawn',
    sky: ['#5a5cc0', '#c48ad6', '#ffb3c4', '#ffe9c9'],
    velvet: ['#7440a6', '#4c267e', '#261250'],
    haze: '#f5bcd2',
    white: '#f0c4dc',
    black: '#24144a',
    figure: { highlight: '#ffe3ecc4', wash: ['#ff8fb83d', '#5a3aa04d'] },
    lampsLit: false,
  },
];

/** A colour as it looks in this light. */
export function lit(colour: string, { black, white }: Light): string {
  return blend(black, white, (channel) => channelOf(colour, channel) / 255);
}

/** How much of the light at `index` there is at this hour. All the shares add up to 1. */
function shareOf(index: number, hour: number): number {
  const distance = Math.abs(fraction(hour - index / LIGHTS.length + 0.5) - 0.5);
  return clamp(1 - distance * LIGHTS.length, 0, 1);
}

/** The alpha of each light's layer, when they are stacked in order: the lowest one that shows is opaque. */
export function layerAlphas(hour: number): number[] {
  let below = 0;
  return LIGHTS.map((_, index) => {
    const share = shareOf(index, hour);
    below += share;
    return share && share / below;
  });
}

/** 0 by day, rising through dusk to 1 at night. */
export function darkness(hour: number): number {
  return clamp(0.35 - 0.75 * Math.cos(hour * TURN), 0, 1);
}

/** The light on the characters, which passes from one time of day's to the next. */
export function figureLighting(hour: number): Lighting {
  const place = fraction(hour) * LIGHTS.length;
  const lightAt = (index: number) => itemAt(LIGHTS, index % LIGHTS.length).figure;
  return { from: lightAt(Math.floor(place)), to: lightAt(Math.ceil(place)), share: fraction(place) };
}
