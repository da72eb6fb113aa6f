import { grand, plain, type Recipes, SWELL, small } from '../synth/effects.ts';
import { celesta, drum, harp, horn, marimba, run, rustle, woodblock } from '../synth/instruments.ts';
import { curve } from '../synth/signal.ts';

/** The cues that every game has. Only the asset build runs this file. */
export const CUES = {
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
} satisfies Recipes;
