import { grand, plain, type Recipes, SWELL, small, squeak } from '../../../audio/synth/effects.ts';
import {
  bass,
  bell,
  celesta,
  drum,
  glide,
  harp,
  horn,
  type Instrument,
  marimba,
  run,
  rustle,
  voice,
  woodblock,
} from '../../../audio/synth/instruments.ts';
import type { Scores } from '../../../audio/synth/score.ts';
import { curve, type Layer } from '../../../audio/synth/signal.ts';

const yip = (hertz: number) =>
  voice(0.13, {
    hertz: curve(hertz, 1.5 * hertz, 0.8 * hertz),
    formants: [curve(700, 1300, 800), curve(2400, 1700)],
    growl: 0.12,
  });
const wah = (seconds: number, ...hertz: number[]) =>
  voice(seconds, { hertz: curve(...hertz), formants: [curve(350, 900, 400), curve(900, 1500, 900)] });
const shaker: Instrument = (_, seconds) => rustle(seconds, curve(6000), curve(0, 1, 0.2, 0));

export const CUES = {
  boast: () => small([0, glide(0.1, curve(300, 520))], [0.07, glide(0.14, curve(400, 780))]),
  mouse: () => small([0, squeak(2100)], [0.1, squeak(2400)], [0.19, squeak(2250), 0.7]),
  // The rabbit.
  hop: () =>
    plain([0, glide(0.34, (progress) => 230 * 2.6 ** Math.sqrt(progress) * (1 + 0.1 * Math.sin(38 * progress)))]),
  fox: () => plain([0, yip(560)], [0.16, yip(640)]),
  lion: () =>
    plain([
      0,
      voice(0.65, {
        hertz: curve(95, 150, 125, 72),
        formants: [curve(350, 750, 620, 300), curve(850, 1250, 750)],
        growl: 0.6,
      }),
    ]),
  elephant: () =>
    plain([
      0,
      voice(0.6, {
        hertz: curve(300, 500, 530, 520, 430),
        formants: [curve(900, 1500, 1300), curve(2000, 2900, 2400)],
        growl: 0.25,
      }),
    ]),
  call: () =>
    grand(
      [0, drum(130, 0.2)],
      [0, run(horn, 'D4 A4', 0, 0.06), 0.5],
      [0.16, drum(98, 0.45), 1.3],
      [0.16, run(horn, 'G4 D5 F5', 0, 0.26), 0.45],
    ),
  // Before the last card of a call that matters.
  drumroll: () =>
    plain(...Array.from({ length: 12 }, (_, beat): Layer => [0.05 * beat, drum(180, 0.06), 0.3 + beat / 14])),
  stamp: () => plain([0, drum(90, 0.2), 1.6], [0, run(woodblock, 'C4', 0, 0.08)]),
  unify: () =>
    plain(
      [0, glide(0.3, curve(390, 784), SWELL), 0.4],
      [0, glide(0.3, curve(1570, 784), SWELL), 0.25],
      [0.24, run(celesta, 'G5 D6 G6', 0, 0.6), 0.5],
    ),
  ban: () =>
    plain([0, run(woodblock, 'E4 Bb3', 0.12, 0.16)], [0.12, drum(116, 0.25)], [0.12, run(horn, 'Bb2 E3', 0, 0.1), 0.3]),
  caught: () => plain([0, wah(0.2, 294)], [0.2, wah(0.2, 277)], [0.4, wah(0.55, 262, 266, 254, 258, 233)]),
  truth: () => grand([0, run(marimba, 'G4 C5 E5', 0.07, 0.35)], [0.21, run(bell, 'G5 C6', 0, 0.9), 0.6]),
  penalty: () =>
    plain(
      ...[2600, 2200, 1900, 1600, 1300].map((hertz, index): Layer => [0.045 * index, rustle(0.07, curve(hertz))]),
      [0.24, drum(120, 0.25)],
      [0.24, run(bass, 'A2', 0, 0.4), 0.5],
    ),
} satisfies Recipes;

export const THEMES = {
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
} satisfies Scores;

declare module '../../../audio/sounds.ts' {
  interface SoundNames {
    zoo: { cue: keyof typeof CUES; theme: keyof typeof THEMES };
  }
}
