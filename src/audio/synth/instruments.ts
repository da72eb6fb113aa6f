import { bandPass, type Curve, curve, mix, render, SAMPLE_RATE, type Sound, whiteNoise } from './signal.ts';

const TURN = 2 * Math.PI;
const HIGHEST_HERTZ = 12_000;

export type Instrument = (hertz: number, seconds: number) => Sound;

/** The frequency of a note such as `C4`, `F#5` or `Bb3`. */
export function pitch(note: string): number {
  const [, letter, accidental, octave] = /^([A-G])([#b]?)(\d)$/.exec(note) ?? [];
  if (!letter) throw new Error(`"${note}" is not a note.`);
  const semitone = 'C.D.EF.G.A.B'.indexOf(letter) + Number(accidental === '#') - Number(accidental === 'b');
  return 440 * 2 ** (Number(octave) - 4 + (semitone - 9) / 12);
}

type Overtone = readonly [ratio: number, gain: number, life: number];

/** Something struck or plucked: overtones that each die away, `life` being their share of the note's length. */
function struck(...overtones: Overtone[]): Instrument {
  return (hertz, seconds) => {
    const audible = overtones.filter(([ratio]) => ratio * hertz < HIGHEST_HERTZ);
    const ring = (ratio: number, length: number) =>
      render(length, (time, progress) => Math.sin(TURN * ratio * hertz * time) * (1 - progress) ** 4);
    return mix(...audible.map(([ratio, gain, life]) => [0, ring(ratio, life * seconds), gain] as const));
  };
}

export const marimba = struck([1, 1, 1], [3.98, 0.32, 0.28], [9.2, 0.08, 0.1]);
export const celesta = struck([1, 1, 1], [2, 0.22, 0.6], [3.01, 0.07, 0.35], [5.4, 0.09, 0.14]);
export const bell = struck([1, 1, 1], [1.003, 0.4, 0.9], [2, 0.4, 0.7], [2.76, 0.25, 0.45], [5.4, 0.1, 0.2]);
export const harp = struck([1, 1, 1], [2, 0.5, 0.7], [3, 0.26, 0.45], [4, 0.12, 0.3], [5, 0.07, 0.2], [6, 0.04, 0.1]);
export const bass = struck([1, 1, 1], [2, 0.6, 0.8], [3, 0.3, 0.5], [4, 0.14, 0.3]);
export const woodblock = struck([1, 1, 1], [1.58, 0.45, 0.6], [2.57, 0.3, 0.4], [4.1, 0.1, 0.2]);

/** Something blown or bowed: steady harmonics, with a vibrato that grows as the note is held. */
function sustained(attack: number, release: number, vibrato: number, harmonics: number[]): Instrument {
  return (hertz, seconds) =>
    render(seconds + release, (time) => {
      const phase = TURN * hertz * time + ((vibrato * hertz) / 5) * Math.min(1, 2 * time) * Math.sin(TURN * 5 * time);
      const level = Math.min(1, time / attack, (seconds + release - time) / release) ** 2;
      return level * harmonics.reduce((sum, gain, index) => sum + gain * Math.sin((index + 1) * phase), 0);
    });
}

export const flute = sustained(0.05, 0.14, 0.005, [1, 0.24, 0.09, 0.02]);
export const horn = sustained(0.03, 0.12, 0.004, [0.7, 0.55, 0.36, 0.2, 0.1, 0.05]);
export const strings = sustained(0.6, 0.9, 0.002, [1, 0.3, 0.12]);

const DYING: Curve = (progress) => (1 - progress) ** 3;

/** A soft tone that slides: a pop, a bubble, a spring or a drum. */
export function glide(seconds: number, hertz: Curve, level = DYING): Sound {
  let phase = 0;
  return render(seconds, (_, progress) => {
    phase += (TURN * hertz(progress)) / SAMPLE_RATE;
    return level(progress) * (Math.sin(phase) + 0.2 * Math.sin(2 * phase) + 0.06 * Math.sin(3 * phase));
  });
}

/** Filtered noise: paper, cloth or wind. */
export function rustle(seconds: number, hertz: Curve, level = DYING, resonance = 1.2): Sound {
  const noise = whiteNoise(Math.round(hertz(0)));
  const [first, second] = [bandPass(resonance), bandPass(resonance)];
  return render(seconds, (_, progress) => {
    const centre = hertz(progress);
    return 3 * level(progress) * second(first(noise(), centre), centre);
  });
}

export function drum(hertz: number, seconds: number): Sound {
  const skin = glide(seconds, (progress) => hertz * (1 + 0.9 * (1 - progress) ** 8));
  return mix([0, skin], [0, rustle(0.05, curve(8 * hertz, 5 * hertz)), 0.7]);
}

interface Throat {
  readonly hertz: Curve;
  /** The two resonances that make a vowel. */
  readonly formants: readonly [Curve, Curve];
  readonly level?: Curve;
  /** How deeply the voice rattles, from 0 to 1. */
  readonly growl?: number;
}

/** An animal's voice: a buzz, shaped by a mouth that moves. */
export function voice(seconds: number, { hertz, formants, level = curve(0, 1, 1, 0.7, 0), growl = 0 }: Throat): Sound {
  const [low, high] = [bandPass(4), bandPass(6)];
  const breath = whiteNoise(1);
  let phase = 0;
  return render(seconds, (time, progress) => {
    const rattle = growl * Math.sin(TURN * 31 * time);
    const fundamental = hertz(progress) * (1 + 0.06 * rattle);
    phase += (TURN * fundamental) / SAMPLE_RATE;
    let buzz = (0.06 + growl) * breath();
    for (let harmonic = 1; harmonic * fundamental < 7000; harmonic++) buzz += Math.sin(harmonic * phase) / harmonic;
    const vowel = low(buzz, formants[0](progress)) + 0.7 * high(buzz, formants[1](progress));
    return level(progress) * (1 + rattle) * (vowel + 0.15 * Math.sin(phase));
  });
}

/** Plays notes such as `'C5 E5 G5'` one `gap` apart; with no gap, as a chord. */
export function run(instrument: Instrument, notes: string, gap: number, seconds: number): Sound {
  return mix(...notes.split(' ').map((note, index) => [index * gap, instrument(pitch(note), seconds)] as const));
}
