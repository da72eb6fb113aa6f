import { grand, plain, type Recipes, SWELL, small, squeak } from '../../../audio/synth/effects.ts';
import {
  bass,
  bell,
  celesta,
  drum,
  flute,
  glide,
  harp,
  marimba,
  run,
  rustle,
  strings,
  voice,
  woodblock,
} from '../../../audio/synth/instruments.ts';
import type { Scores } from '../../../audio/synth/score.ts';
import { curve, type Layer } from '../../../audio/synth/signal.ts';

const bubble = (hertz: number) => glide(0.09, curve(hertz, 1.9 * hertz));
const meow = (seconds: number, hertz: number) =>
  voice(seconds, {
    hertz: curve(hertz, 1.4 * hertz, 1.3 * hertz, 0.9 * hertz),
    formants: [curve(500, 1100, 1200, 600), curve(2700, 2200, 1600, 1000)],
  });

export const CUES = {
  rabbit: () => plain([0, glide(0.11, curve(260, 880))], [0.08, run(celesta, 'E6 G6', 0.06, 0.35), 0.35]),
  cat: () => plain([0, meow(0.48, 520)], [0, run(bass, 'A2', 0, 0.35), 0.25]),
  potion: () =>
    plain(...[330, 470, 390, 590, 700].map((hertz, index): Layer => [0.07 * index, bubble(hertz)]), [
      0.34,
      run(bell, 'A6', 0, 0.5),
      0.2,
    ]),
  wool: () =>
    plain(
      [0, drum(196, 0.16)],
      [0.16, drum(247, 0.13), 0.7],
      [0.28, drum(294, 0.1), 0.5],
      [0, rustle(0.4, curve(700, 1100), SWELL), 0.2],
    ),
  catch: () =>
    plain(
      [0, rustle(0.14, curve(600, 2600), SWELL), 0.7],
      [0.1, meow(0.18, 700)],
      [0.26, run(marimba, 'E5 A5', 0.08, 0.35), 0.7],
    ),
  grimoire: () =>
    plain(
      [0, rustle(0.1, curve(1500, 3200), SWELL)],
      [0.09, rustle(0.1, curve(1800, 3600), SWELL)],
      [0.16, run(harp, 'D4 A4 E5 F5', 0.05, 0.8), 0.6],
    ),
  feather: () =>
    plain(
      [0, rustle(0.5, curve(1800, 5200), SWELL, 2), 0.5],
      [0.04, run(harp, 'G5 A5 C6 D6 E6 G6 A6', 0.045, 0.4), 0.5],
    ),
  offer: () => plain([0, run(bell, 'D5 G5 D6', 0.11, 0.8)]),
  seal: () =>
    grand(
      [0, drum(110, 0.22), 1.8],
      [0, run(woodblock, 'C4', 0, 0.1)],
      [0.14, run(bell, 'C5 E5 G5 C6', 0.035, 1), 0.4],
    ),
  decline: () => small([0, run(marimba, 'E5 B4', 0.11, 0.3)], [0, rustle(0.2, curve(1900, 800), SWELL), 0.3]),
  fizzle: () =>
    plain(
      [0, drum(90, 0.3)],
      [0, rustle(0.8, curve(4800, 1500, 400)), 0.9],
      [0.05, glide(0.7, (progress) => 740 * 0.25 ** progress * (1 + 0.05 * Math.sin(45 * progress)), SWELL), 0.5],
    ),
  heartbeat: () =>
    plain([0, drum(130, 0.12), 1.4], [0, run(marimba, 'A3', 0, 0.14), 0.7], [0, run(celesta, 'E5', 0, 0.16), 0.3]),
  relief: () =>
    plain([0, rustle(0.45, curve(2600, 700), SWELL), 0.7], [0.05, run(harp, 'G4 C5 E5 G5', 0.05, 0.5), 0.6]),
  total: () => plain([0, run(woodblock, 'C5', 0, 0.06)], [0.03, run(bell, 'G5 C6 E6', 0.03, 0.7), 0.6]),
  dusk: () => grand([0, run(celesta, 'E6 C6 B5 A5 E5', 0.16, 1)], [0.1, run(strings, 'A3 E4 C5', 0, 0.7), 0.3]),
  dawn: () =>
    grand(
      [0, run(harp, 'C4 G4 C5 E5 G5', 0.11, 1)],
      [0.5, run(flute, 'C6', 0, 0.4), 0.4],
      [0.75, squeak(2600), 0.2],
      [0.87, squeak(2900), 0.2],
    ),
} satisfies Recipes;

export const THEMES = {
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
} satisfies Scores;

declare module '../../../audio/sounds.ts' {
  interface SoundNames {
    abra: { cue: keyof typeof CUES; theme: keyof typeof THEMES };
  }
}
