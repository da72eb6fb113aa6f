import { glide } from './instruments.ts';
import { curve, type Layer, levelled, mix, reverb, type Sound, trimmed } from './signal.ts';

/** Cues by name. Every tune keeps near C major, as the themes do, so that a cue never clashes with the music. */
export type Recipes = Readonly<Record<string, () => Sound>>;

const finished =
  (seconds: number, wetness: number, decibels: number) =>
  (...layers: Layer[]) =>
    trimmed(levelled(reverb(mix(...layers), seconds, wetness), decibels));

// Three levels of loudness and reverberation. Cues heard on every turn are small, and only rare ones are grand.
export const small = finished(0.2, 0.15, -25);
export const plain = finished(0.5, 0.3, -20);
export const grand = finished(1.2, 0.45, -18);

export const SWELL = curve(0, 1, 0.4, 0);
export const squeak = (hertz: number) => glide(0.08, curve(hertz, 1.3 * hertz, 1.1 * hertz), SWELL);
