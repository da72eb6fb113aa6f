import { clamp, fraction } from '../../../art/maths.ts';

/** The colours of one time of day. */
export interface Light {
  readonly name: string;
  /** From the zenith to the horizon. */
  readonly sky: readonly string[];
  /** From the table's centre to its corners. */
  readonly velvet: readonly string[];
  /** What far things fade into. */
  readonly haze: string;
  /** The colour that near things take on, and how much of it. */
  readonly shade: string;
  readonly gloom: number;
  readonly lampsLit: boolean;
}

/** In the order of the hours 0, 0.25, 0.5 and 0.75. */
export const LIGHTS: readonly Light[] = [
  {
    name: 'noon',
    sky: ['#3583e6', '#6cbcf7', '#d9f3ff'],
    velvet: ['#6d3fb8', '#4e288f', '#2c155c'],
    haze: '#c4e4fb',
    shade: '#5a4aa8',
    gloom: 0.04,
    lampsLit: false,
  },
  {
    name: 'dusk',
    sky: ['#3a2a7c', '#b04a8a', '#ff8a4d', '#ffd582'],
    velvet: ['#8a3a88', '#56216e', '#2a1048'],
    haze: '#f5936b',
    shade: '#5e1f52',
    gloom: 0.52,
    lampsLit: true,
  },
  {
    name: 'midnight',
    sky: ['#090826', '#1a1858', '#40389a'],
    velvet: ['#42308f', '#291a66', '#130b38'],
    haze: '#37338c',
    shade: '#15124a',
    gloom: 0.72,
    lampsLit: true,
  },
  {
    name: 'dawn',
    sky: ['#5a5cc0', '#c48ad6', '#ffb3c4', '#ffe9c9'],
    velvet: ['#7440a6', '#4c267e', '#261250'],
    haze: '#f5bcd2',
    shade: '#6e3f96',
    gloom: 0.36,
    lampsLit: false,
  },
];

/** How much of the light at `index` there is at this hour. All the shares add up to 1. */
export function shareOf(index: number, hour: number): number {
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
  return clamp(0.35 - 0.75 * Math.cos(hour * 2 * Math.PI), 0, 1);
}
