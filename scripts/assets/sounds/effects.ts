import type { Cue } from '../../../src/audio/sounds.ts';
import {
  bass,
  bell,
  celesta,
  drum,
  flute,
  glide,
  harp,
  horn,
  marimba,
  run,
  rustle,
  strings,
  voice,
  woodblock,
} from './instruments.ts';
import { curve, type Layer, levelled, mix, reverb, type Sound, trimmed } from './signal.ts';

/** How loud a cue is, and how large its room. Those heard on every turn stay small, and the rare ones bloom. */
const small = (...layers: Layer[]) => levelled(reverb(mix(...layers), 0.2, 0.15), -25);
const plain = (...layers: Layer[]) => levelled(reverb(mix(...layers), 0.5, 0.3), -20);
const grand = (...layers: Layer[]) => levelled(reverb(mix(...layers), 1.2, 0.45), -18);

const SWELL = curve(0, 1, 0.4, 0);
const bubble = (hertz: number) => glide(0.09, curve(hertz, 1.9 * hertz));
const squeak = (hertz: number) => glide(0.08, curve(hertz, 1.3 * hertz, 1.1 * hertz), SWELL);
const yip = (hertz: number) =>
  voice(0.13, {
    hertz: curve(hertz, 1.5 * hertz, 0.8 * hertz),
    formants: [curve(700, 1300, 800), curve(2400, 1700)],
    growl: 0.12,
  });
const meow = (seconds: number, hertz: number) =>
  voice(seconds, {
    hertz: curve(hertz, 1.4 * hertz, 1.3 * hertz, 0.9 * hertz),
    formants: [curve(500, 1100, 1200, 600), curve(2700, 2200, 1600, 1000)],
  });
const wah = (seconds: number, ...hertz: number[]) =>
  voice(seconds, { hertz: curve(...hertz), formants: [curve(350, 900, 400), curve(900, 1500, 900)] });

// Every tune keeps near C major, as the three themes do, so that a cue never sours the music.
const RECIPES: Readonly<Record<Cue, () => Sound>> = {
  press: () => small([0, run(marimba, 'G4', 0, 0.12)], [0, rustle(0.02, curve(2400)), 0.3]),
  select: () => small([0, run(marimba, 'C5 G5', 0.045, 0.16)]),
  deal: () => small([0, rustle(0.09, curve(4200, 2000), SWELL)], [0.06, drum(210, 0.05), 0.3]),
  slide: () => small([0, rustle(0.26, curve(900, 2000, 1300), SWELL)]),
  flip: () =>
    small(
      [0, rustle(0.07, curve(1200, 3800), curve(0, 0.6, 0))],
      [0.06, rustle(0.05, curve(2800, 1500)), 1.6],
      [0.06, drum(300, 0.04), 0.3],
    ),
  turn: () => small([0, run(celesta, 'G5 C6', 0.1, 0.6)]),
  curtain: () =>
    small([0, rustle(0.55, curve(350, 1300, 500), SWELL, 0.9)], [0.12, run(harp, 'C4 G4', 0.1, 0.5), 0.15]),
  tick: () => small([0, run(woodblock, 'G5', 0, 0.09)]),
  win: () =>
    grand(
      [0, run(horn, 'G4 C5 E5', 0.14, 0.07), 0.7],
      [0.42, run(horn, 'G5 E5 C5', 0, 0.18), 0.4],
      [0.7, run(horn, 'A5 F5 C5', 0, 0.12), 0.4],
      [0.92, run(horn, 'C6 G5 E5 C4', 0, 0.7), 0.35],
      [0.92, drum(98, 0.5), 0.8],
      [0.95, run(celesta, 'C6 E6 G6 C7 G6 E7', 0.09, 0.9), 0.35],
    ),
  lose: () => plain([0, run(harp, 'E5 D5 C5 B4', 0.2, 0.8)], [0.8, run(harp, 'A3 E4 A4 C5', 0.04, 1.5), 0.6]),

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
  total: () => plain([0, run(woodblock, 'C5', 0, 0.06)], [0.03, run(bell, 'G5 C6 E6', 0.03, 0.7), 0.6]),
  dusk: () => grand([0, run(celesta, 'E6 C6 B5 A5 E5', 0.16, 1)], [0.1, run(strings, 'A3 E4 C5', 0, 0.7), 0.3]),
  dawn: () =>
    grand(
      [0, run(harp, 'C4 G4 C5 E5 G5', 0.11, 1)],
      [0.5, run(flute, 'C6', 0, 0.4), 0.4],
      [0.75, squeak(2600), 0.2],
      [0.87, squeak(2900), 0.2],
    ),

  boast: () => small([0, glide(0.1, curve(300, 520))], [0.07, glide(0.14, curve(400, 780))]),
  mouse: () => small([0, squeak(2100)], [0.1, squeak(2400)], [0.19, squeak(2250), 0.7]),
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
};

export const renderCue = (cue: Cue): Sound => trimmed(RECIPES[cue]());
