import { blend, channelOf } from '../brush.ts';
import { DAYLIGHT, type Light as FigureLight } from '../cast/rig.ts';

/** The colours of one time of day. */
export interface Light {
  readonly name: string;
  /** At the zenith, halfway down and at the horizon. */
  readonly sky: readonly [string, string, string];
  /** What far things fade into. */
  readonly haze: string;
  /** How a white wall looks. */
  readonly white: string;
  /** How a black one looks. */
  readonly black: string;
  /** How brightly the stars shine, from 0 to 1. */
  readonly stars: number;
  readonly lampsLit: boolean;
  readonly figure: FigureLight;
}

export const NOON: Light = {
  name: 'noon',
  sky: ['#4aa8f5', '#7fcbfb', '#cdf0ff'],
  haze: '#bfe4fb',
  white: '#ffffff',
  black: '#000010',
  stars: 0,
  lampsLit: false,
  figure: DAYLIGHT,
};

export const DUSK: Light = {
  name: 'dusk',
  sky: ['#5a3596', '#e0628a', '#ffc670'],
  haze: '#e8837f',
  white: '#f5ac9c',
  black: '#240a38',
  stars: 0.2,
  lampsLit: true,
  figure: { highlight: '#ffc46bd9', wash: ['#ff6a2a3d', '#8a145c52'] },
};

export const MIDNIGHT: Light = {
  name: 'midnight',
  sky: ['#151347', '#262a80', '#4a55bd'],
  haze: '#3a429f',
  white: '#9c9af0',
  black: '#0c0a3c',
  stars: 1,
  lampsLit: true,
  figure: { highlight: '#d4f0ffe0', wash: ['#4a5cff1f', '#1c0f8047'] },
};

export const DAWN: Light = {
  name: 'dawn',
  sky: ['#7b78d6', '#e0a0d6', '#ffe6c9'],
  haze: '#f0bcd6',
  white: '#fcd9e6',
  black: '#24144a',
  stars: 0.1,
  lampsLit: false,
  figure: { highlight: '#ffe3ecc4', wash: ['#ff8fb83d', '#5a3aa04d'] },
};

/** A `#rrggbb` colour as it looks in this light. */
export function lit(colour: string, { black, white }: Light): string {
  return blend(black, white, (channel) => channelOf(colour, channel) / 255);
}
