import { LOOP_MARGIN_SECONDS, LOOP_SECONDS, type Theme } from '../../../src/audio/sounds.ts';
import { itemAt } from '../../../src/core/lists.ts';
import {
  bass,
  celesta,
  flute,
  harp,
  type Instrument,
  marimba,
  pitch,
  rustle,
  strings,
  woodblock,
} from './instruments.ts';
import { curve, type Layer, levelled, mix, reverb, type Sound, samplesIn } from './signal.ts';

const BARS = 16;
const BAR_SECONDS = LOOP_SECONDS / BARS;
const LOUDNESS_DECIBELS = -26;

/** Each chord's root and fifth for the bass, then four notes above them. */
const CHORDS: Readonly<Record<string, string>> = {
  C: 'C3 G2 G3 C4 E4 G4',
  C7: 'C3 G2 Bb3 C4 E4 G4',
  Dm: 'D3 A2 A3 D4 F4 A4',
  D7: 'D3 A2 A3 C4 F#4 A4',
  Em: 'E3 B2 G3 B3 E4 G4',
  E: 'E3 B2 G#3 B3 E4 G#4',
  F: 'F2 C3 A3 C4 F4 A4',
  G: 'G2 D3 G3 B3 D4 G4',
  Am: 'A2 E3 A3 C4 E4 A4',
};

interface Part {
  readonly instrument: Instrument;
  readonly gain: number;
  /** How long a note rings; without it, for as long as it is written. */
  readonly ring?: number;
  /**
   * Bars between `|`, repeated to fill the loop. The steps of a bar are equally long. A step is a note, the digits of
   * notes in the bar's chord, `-` to hold, or `.` to rest.
   */
  readonly bars: string;
}

interface Score {
  readonly chords: string;
  readonly parts: readonly Part[];
  /** How late every second step comes, as a share of a step. */
  readonly swing: number;
  readonly roomSeconds: number;
}

const shaker: Instrument = (_, seconds) => rustle(seconds, curve(6000), curve(0, 1, 0.2, 0));

const SCORES: Readonly<Record<Theme, Score>> = {
  // A stroll for flute and harp.
  day: {
    chords: 'C Em F G C Am D7 G F G Em Am Dm G C G',
    swing: 0,
    roomSeconds: 1.6,
    parts: [
      {
        instrument: flute,
        gain: 0.42,
        bars: `E5 - - G5 C5 - D5 E5 | G5 - - - E5 - . . | A5 - - G5 F5 - E5 F5 | D5 - - - - - . . |
          E5 - - G5 C5 - D5 E5 | A5 - - - C6 - B5 A5 | F#5 - A5 - D5 - E5 F#5 | G5 - - - - - . . |
          A5 - - C6 A5 - F5 - | G5 - - B5 G5 - D5 - | E5 - G5 - B5 - A5 G5 | A5 - - - E5 - . . |
          F5 - - A5 F5 - E5 D5 | B4 - D5 - G5 - F5 D5 | C5 - - - - - . . | .`,
      },
      { instrument: harp, gain: 0.34, ring: 1.2, bars: '2 3 4 5 . 4 3 4 | 2 3 4 3 5 . 4 .' },
      { instrument: bass, gain: 0.45, ring: 1.4, bars: '0 1' },
      { instrument: celesta, gain: 0.2, ring: 1.2, bars: '. | . | . | . . . . G6 D6 B5 G5' },
    ],
  },
  // A music-box waltz in A minor.
  night: {
    chords: 'Am Am F C Dm Am E E Am C F C Dm E Am E',
    swing: 0,
    roomSeconds: 2.6,
    parts: [
      {
        instrument: celesta,
        gain: 0.6,
        ring: 2,
        bars: `E5 . A5 . B5 . | C6 . . B5 A5 . | A5 . . G5 F5 . | E5 | F5 . A5 . D6 . | C6 . . B5 A5 . |
          B5 . G#5 . A5 . | B5 | E5 . A5 . C6 . | E6 . . D6 C6 . | C6 . A5 . F5 . | G5 . . . E5 . |
          F5 . A5 . D6 C6 | B5 . . A5 G#5 . | A5 | . . . . B4 D5`,
      },
      { instrument: harp, gain: 0.2, ring: 1.5, bars: '. 34 45 | . 2 3 4 5 .' },
      { instrument: bass, gain: 0.34, ring: 2.2, bars: '0' },
      { instrument: strings, gain: 0.06, bars: '24' },
    ],
  },
  // A swung parade for marimba.
  zoo: {
    chords: 'C C F C Am D7 G G C C7 F Dm C G C G',
    swing: 0.28,
    roomSeconds: 0.9,
    parts: [
      {
        instrument: marimba,
        gain: 0.7,
        ring: 0.7,
        bars: `G4 C5 . E5 G5 . E5 . | A5 G5 . E5 C5 . . . | A4 C5 . F5 A5 . F5 . | G5 . E5 C5 . . . . |
          A4 C5 . E5 A5 . G5 E5 | F#5 . D5 . A4 C5 . D5 | B4 . D5 G5 . D5 B4 . | G4 . . . . . A4 B4 |
          C5 E5 . G5 C6 . G5 . | Bb5 G5 . E5 C5 . . . | A5 . A5 G5 F5 . C5 . | D5 F5 . A5 . . . . |
          G5 . E5 G5 . E5 C5 . | D5 . B4 D5 . F5 E5 D5 | C5 . G4 . C5 . . . | .`,
      },
      { instrument: harp, gain: 0.17, ring: 0.3, bars: '. . 345 . . . 345 . | . . 345 . . 234 345 .' },
      { instrument: bass, gain: 0.55, ring: 0.7, bars: '0 1 | 0 . . 0 1 . . .' },
      { instrument: shaker, gain: 0.05, ring: 0.09, bars: '0 . 0 0' },
      { instrument: woodblock, gain: 0.16, ring: 0.1, bars: '. | . | . | . . . . G5 G5 D5 .' },
    ],
  },
};

function notesOf(step: string, chord: string): string[] {
  if (step === '.' || step === '-') return [];
  const tones = CHORDS[chord]?.split(' ') ?? [];
  return /^\d+$/.test(step) ? [...step].map((digit) => itemAt(tones, Number(digit))) : [step];
}

function perform({ chords, swing }: Score, { instrument, gain, ring, bars }: Part): Layer[] {
  const written = bars.split('|').map((bar) => bar.trim().split(/\s+/));
  const played = new Map<string, Sound>();
  const play = (note: string, seconds: number) => {
    const sound = played.get(`${note} ${seconds}`) ?? instrument(pitch(note), seconds);
    played.set(`${note} ${seconds}`, sound);
    return sound;
  };
  return chords.split(' ').flatMap((chord, bar) => {
    const steps = itemAt(written, bar % written.length);
    const stepSeconds = BAR_SECONDS / steps.length;
    return steps.flatMap((step, index) => {
      const offBeat = steps.length > 4 && index % 2 === 1;
      const start = bar * BAR_SECONDS + (index + (offBeat ? swing : 0)) * stepSeconds;
      const length = [...steps, '.'].findIndex((next, at) => at > index && next !== '-') - index;
      return notesOf(step, chord).map(
        (note, strum): Layer => [
          start + 0.012 * strum,
          play(note, ring ?? length * stepSeconds),
          offBeat ? 0.75 * gain : gain,
        ],
      );
    });
  });
}

/** The loop with its margins. What still rings at its end is folded onto its start. */
export function renderTheme(theme: Theme): Sound {
  const score = SCORES[theme];
  const once = reverb(mix(...score.parts.flatMap((part) => perform(score, part))), score.roomSeconds, 0.4);
  const [length, margin] = [samplesIn(LOOP_SECONDS), samplesIn(LOOP_MARGIN_SECONDS)];
  const looped = new Float32Array(length + 2 * margin).map((_, index) => {
    const position = (index - margin + length) % length;
    return (once[position] ?? 0) + (once[position + length] ?? 0);
  });
  return levelled(looped, LOUDNESS_DECIBELS);
}
