const SHARED_CUES = ['press', 'select', 'deal', 'slide', 'flip', 'turn', 'curtain', 'tick', 'win', 'lose'] as const;

const ABRA_CUES = [
  'rabbit',
  'cat',
  'potion',
  'wool',
  'catch',
  'grimoire',
  'feather',
  'offer',
  'seal',
  'decline',
  'fizzle',
  'total',
  'dusk',
  'dawn',
] as const;

/** `hop` is the zoo's rabbit. */
const ZOO_CUES = [
  'boast',
  'mouse',
  'hop',
  'fox',
  'lion',
  'elephant',
  'call',
  'unify',
  'ban',
  'caught',
  'truth',
  'penalty',
] as const;

export const CUES = [...SHARED_CUES, ...ABRA_CUES, ...ZOO_CUES] as const;
export type Cue = (typeof CUES)[number];

export const THEMES = ['day', 'night', 'zoo'] as const;
export type Theme = (typeof THEMES)[number];

export const LOOP_SECONDS = 32;
/**
 * A theme's file repeats this much of the loop before and after it. MP3 decoders add silence of differing lengths,
 * but any `LOOP_SECONDS` cut from the middle join up without a gap.
 */
export const LOOP_MARGIN_SECONDS = 0.25;
