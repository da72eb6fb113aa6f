import { seededRandom } from '../../core/random.ts';

export const SAMPLE_RATE = 32_000;

/** Mono samples. */
export type Sound = Float32Array;
/** A value over a sound's life, which runs from 0 to 1. */
export type Curve = (progress: number) => number;
export type Layer = readonly [startSeconds: number, sound: Sound, gain?: number];

export const samplesIn = (seconds: number) => Math.round(seconds * SAMPLE_RATE);
const fromDecibels = (decibels: number) => 10 ** (decibels / 20);

/** Passes smoothly through evenly spaced values. */
export function curve(...values: number[]): Curve {
  return (progress) => {
    const position = progress * (values.length - 1);
    const from = values[Math.floor(position)] ?? 0;
    const to = values[Math.floor(position) + 1] ?? from;
    const part = position % 1;
    return from + (to - from) * part * part * (3 - 2 * part);
  };
}

/** Fills a sound from a function of time. Its ends are faded, so that no sound clicks. */
export function render(seconds: number, sampleAt: (time: number, progress: number) => number): Sound {
  const sound = new Float32Array(samplesIn(seconds));
  for (let index = 0; index < sound.length; index++) {
    const fade = Math.min(1, index / samplesIn(0.002), (sound.length - 1 - index) / samplesIn(0.012));
    sound[index] = fade * sampleAt(index / SAMPLE_RATE, index / sound.length);
  }
  return sound;
}

export function mix(...layers: readonly Layer[]): Sound {
  const sum = new Float32Array(Math.max(...layers.map(([start, sound]) => samplesIn(start) + sound.length)));
  for (const [start, sound, gain = 1] of layers) {
    const offset = samplesIn(start);
    for (let index = 0; index < sound.length; index++) {
      sum[offset + index] = (sum[offset + index] ?? 0) + gain * (sound[index] ?? 0);
    }
  }
  return sum;
}

/** A state-variable band-pass filter, whose centre may move from sample to sample. */
export function bandPass(resonance: number): (sample: number, hertz: number) => number {
  let band = 0;
  let low = 0;
  return (sample, hertz) => {
    const tuning = Math.tan((Math.PI * hertz) / SAMPLE_RATE);
    const output = (band + tuning * (sample - low)) / (1 + tuning * (tuning + 1 / resonance));
    low += 2 * tuning * output;
    band = 2 * output - band;
    return output / resonance;
  };
}

export function whiteNoise(seed: number): () => number {
  const random = seededRandom(seed);
  return () => 2 * random() - 1;
}

const ECHO_SECONDS = [0.0293, 0.0347, 0.0389, 0.0437, 0.0491, 0.0563];
const DIFFUSER_SECONDS = [0.0127, 0.0051, 0.0017];

/** Schroeder's reverberator: damped echoes side by side, then all-pass filters that smear them. */
export function reverb(dry: Sound, tailSeconds: number, wetness: number): Sound {
  const wet = new Float32Array(dry.length + samplesIn(tailSeconds));
  for (const seconds of ECHO_SECONDS) {
    const line = new Float32Array(samplesIn(seconds));
    const feedback = fromDecibels((-60 * seconds) / tailSeconds);
    let damped = 0;
    for (let index = 0; index < wet.length; index++) {
      damped += 0.55 * ((line[index % line.length] ?? 0) - damped);
      line[index % line.length] = (dry[index] ?? 0) + feedback * damped;
      wet[index] = (wet[index] ?? 0) + damped / ECHO_SECONDS.length;
    }
  }
  for (const seconds of DIFFUSER_SECONDS) {
    const line = new Float32Array(samplesIn(seconds));
    for (let index = 0; index < wet.length; index++) {
      const delayed = line[index % line.length] ?? 0;
      const fed = (wet[index] ?? 0) + 0.6 * delayed;
      line[index % line.length] = fed;
      wet[index] = delayed - 0.6 * fed;
    }
  }
  return mix([0, dry], [0, wet, wetness]);
}

/** The root mean square of the loudest tenth of a second. */
function loudness(sound: Sound): number {
  const window = samplesIn(0.1);
  let energy = 0;
  let most = 0;
  sound.forEach((sample, index) => {
    energy += sample ** 2 - (sound[index - window] ?? 0) ** 2;
    most = Math.max(most, energy);
  });
  return Math.sqrt(most / window);
}

const MAX_PEAK = fromDecibels(-6);

/** Brings a sound to a loudness, or as near to it as leaves headroom for its peaks. */
export function levelled(sound: Sound, decibels: number): Sound {
  const peak = sound.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  const gain = Math.min(fromDecibels(decibels) / loudness(sound), MAX_PEAK / peak);
  return sound.map((sample) => sample * gain);
}

/** Drops the end of a tail that nobody could hear. */
export function trimmed(sound: Sound): Sound {
  const end = [...sound].findLastIndex((sample) => Math.abs(sample) > fromDecibels(-56));
  return render(end / SAMPLE_RATE + 0.012, (time) => sound[samplesIn(time)] ?? 0);
}
