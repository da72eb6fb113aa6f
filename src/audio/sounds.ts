import type { CUES } from './assets/sounds.ts';

/** Each game's `assets/sounds.ts` adds its names here, so that a wrong name is a type error. */
export interface SoundNames {
  common: { cue: keyof typeof CUES; theme: never };
}

export type Cue = SoundNames[keyof SoundNames]['cue'];
export type Theme = SoundNames[keyof SoundNames]['theme'];

export const LOOP_SECONDS = 32;
/**
 * A theme's file repeats this much of the loop before and after it. MP3 decoders add silence of differing lengths,
 * but any `LOOP_SECONDS` cut from the middle join up without a gap.
 */
export const LOOP_MARGIN_SECONDS = 0.25;
