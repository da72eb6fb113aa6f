import { CARD_ASPECT } from '../../../art/card.ts';
import { lastOf } from '../../../core/lists.ts';
import type { Seat } from '../../../core/rules.ts';
import { centreOf, type Rect, rectAround } from '../../../scene/geometry.ts';
import { cellsOf, type HandGrid, type HandLayout, handGridOf } from '../../../scene/hand-layout.ts';
import type { Frame } from '../../../scene/layout.ts';
import { type ZooLayout, zooLayout } from '../scene/layout.ts';

export interface ZooHandLayout extends ZooLayout, Pick<HandLayout, 'bar' | 'reactions'> {
  /** A place for each card of a full hand. The deck has the one after them. */
  readonly cards: readonly Rect[];
}

/** Between Call and whatever else can be pressed, in units. */
const CLEAR_OF_CALL = 40;

function upright({ height, top, row }: HandGrid) {
  const room = Math.min(1, (height - 620) / 160);
  const [callHeight, claimsHeight] = [58 + 18 * room, 58 + 30 * room];
  const [stepperHeight, reactionsHeight] = [50 + 10 * room, 56 + 14 * room];
  const reactionsTop = height - 8 - reactionsHeight;
  const stepper = row(reactionsTop - 8 - stepperHeight, stepperHeight, 0, 0.6);
  const claimsTop = reactionsTop - 16 - stepperHeight - claimsHeight;
  const cardsTop = top + 132 + 10 * room;
  return {
    claim: row(top + 7, 74, 0, 0.63),
    pile: row(top + 85, 15, 0, 0.62),
    mine: row(top + 5, 76, 0.65, 1),
    prompt: row(top + 99 + 5 * room, 32),
    hand: row(cardsTop, claimsTop - 24 - cardsTop),
    claimsHeading: row(claimsTop - 21, 19),
    claims: row(claimsTop, claimsHeight),
    stepper,
    guessButtons: stepper,
    call: row(height - 10 - callHeight, callHeight, 0.71, 1),
    reactions: row(reactionsTop, reactionsHeight, 0, 0.6),
  };
}

function sideways({ height, top, row }: HandGrid) {
  const [claimsTop, callTop] = [height - 66, height - 56];
  const cardsTop = top + 72;
  return {
    claim: row(top + 3, 65, 0, 0.32),
    pile: row(top + 52, 16, 0.33, 0.79),
    mine: row(top + 3, 66, 0.8, 1),
    prompt: row(top + 10, 34, 0.33, 0.79),
    hand: row(cardsTop, callTop - CLEAR_OF_CALL - cardsTop),
    claimsHeading: row(claimsTop - 21, 19, 0, 0.44),
    claims: row(claimsTop, 58, 0, 0.44),
    stepper: row(claimsTop + 4, 50, 0.45, 0.76),
    // The reactions have the stepper's place.
    guessButtons: row(top + 4, 45, 0.33, 0.79),
    call: row(callTop, 50, 0.825, 1),
    reactions: row(claimsTop - 6, 64, 0.45, 0.765),
  };
}

export function zooHandLayout(frame: Frame, players: number, desk: Seat): ZooHandLayout {
  const grid = handGridOf(frame);
  const { mode, unit, bar } = grid;
  const { guessButtons, ...zones } = mode === 'tall' ? upright(grid) : sideways(grid);
  const [across, down] = mode === 'tall' ? [3, 2] : [6, 1];
  const places = cellsOf(zones.hand, across, down, 8 * unit).map((cell) => {
    const width = Math.floor(Math.min(cell.width, cell.height / CARD_ASPECT));
    return rectAround(centreOf(cell), width, width * CARD_ASPECT);
  });
  return {
    ...zooLayout(frame, players, desk),
    ...zones,
    mode,
    unit,
    bar,
    cards: places.slice(0, -1),
    deck: lastOf(places),
    guessing: { question: zones.claims, buttons: guessButtons },
  };
}
