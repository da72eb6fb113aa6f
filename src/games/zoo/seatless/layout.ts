import { CARD_ASPECT } from '../../../art/card.ts';
import type { Seat } from '../../../core/rules.ts';
import { centreOf, type Rect, rectAround } from '../../../scene/geometry.ts';
import type { Frame } from '../../../scene/layout.ts';
import {
  NOWHERE,
  type SeatlessGrid,
  seatBehind,
  seatlessGrid,
  seatlessLayout,
} from '../../../scene/seatless/layout.ts';
import type { ZooView } from '../engine/types.ts';
import { withFaceOff, type ZooLayout } from '../scene/layout.ts';

function wide({ box }: SeatlessGrid) {
  return {
    rim: 424,
    plateHeight: 116,
    prompt: box(570, 946, 780, 80),
    clock: box(466, 934, 92, 92),
    opening: box(96, 806, 356, 220),
    /** The plates of the caller and the claimer, and the size of their characters. */
    parties: { plates: [box(270, 442, 320, 116), box(1330, 442, 320, 116)] as const, size: 1.25 },
    table: {
      earlier: box(96, 610, 330, 416),
      /** Cards that lie face up take the place of the ladder's upper rungs. */
      mine: box(96, 610, 330, 190),
      claim: box(470, 610, 980, 306),
      deck: box(1494, 730, 100, 100 * CARD_ASPECT),
      pile: box(1632, 632, 170, 170 * CARD_ASPECT),
      guesses: box(640, 54, 640, 170),
      stamp: box(650, 238, 620, 186),
      commentary: box(604, 450, 712, 128),
      reveal: box(96, 584, 1728, 290),
      meter: box(360, 878, 1200, 148),
    },
  };
}

function tall({ box }: SeatlessGrid): ReturnType<typeof wide> {
  return {
    rim: 160,
    plateHeight: 46,
    prompt: box(48, 408, 264, 38),
    clock: box(6, 408, 38, 38),
    opening: box(6, 572, 348, 64),
    parties: { plates: [box(6, 165, 112, 46), box(242, 165, 112, 46)], size: 0.5 },
    table: {
      earlier: box(6, 466, 144, 168),
      mine: box(6, 466, 144, 78),
      claim: box(6, 282, 348, 104),
      deck: box(180, 487, 40, 40 * CARD_ASPECT),
      pile: box(266, 466, 55, 55 * CARD_ASPECT),
      guesses: box(6, 572, 348, 64),
      stamp: box(106, 92, 148, 62),
      commentary: box(6, 218, 348, 58),
      reveal: box(6, 280, 348, 196),
      meter: box(6, 480, 348, 86),
    },
  };
}

const NO_DESK = {
  hand: NOWHERE,
  claimsHeading: NOWHERE,
  claims: NOWHERE,
  stepper: NOWHERE,
  call: NOWHERE,
  next: NOWHERE,
};

/** In pixels: room for the question, and for a thumb on each button. */
const LEAST_GUESS_PANEL = { width: 264, height: 66 };

/** Someone who waits for the next match has no desk, so one panel covers the line that says whose turn it is. */
function guessingOver(prompt: Rect) {
  const { width, height } = LEAST_GUESS_PANEL;
  const panel = rectAround(centreOf(prompt), Math.max(width, prompt.width), Math.max(height, 1.6 * prompt.height));
  return { question: panel, buttons: panel };
}

export function seatlessZooLayout(frame: Frame, players: number, _desk: Seat, view?: ZooView): ZooLayout {
  const grid = seatlessGrid(frame);
  const { parties, table, ...zones } = { wide, tall }[grid.mode](grid);
  const layout = seatlessLayout(grid, players, zones);
  const seatAt = (plate: Rect) => seatBehind(grid, layout.horizon, plate, parties.size);
  const [caller, claimer] = parties.plates;
  const faceOff = [seatAt(caller), seatAt(claimer)] as const;
  return withFaceOff({ ...layout, ...NO_DESK, ...table, faceOff, guessing: guessingOver(layout.prompt) }, view);
}
