import { itemAt } from '../../core/lists.ts';
import { LOOP_MARGIN_SECONDS, LOOP_SECONDS } from '../sounds.ts';
import { type Instrument, pitch } from './instruments.ts';
import { type Layer, levelled, mix, reverb, type Sound, samplesIn } from './signal.ts';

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

/** Themes by name. */
export type Scores = Readonly<Record<string, Score>>;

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
export function renderTheme(score: Score): Sound {
  const once = reverb(mix(...score.parts.flatMap((part) => perform(score, part))), score.roomSeconds, 0.4);
  const [length, margin] = [samplesIn(LOOP_SECONDS), samplesIn(LOOP_MARGIN_SECONDS)];
  const looped = new Float32Array(length + 2 * margin).map((_, index) => {
    const position = (index - margin + length) % length;
    return (once[position] ?? 0) + (once[position + length] ?? 0);
  });
  return levelled(looped, LOUDNESS_DECIBELS);
}
