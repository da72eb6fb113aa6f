import { CARD_ASPECT } from '../../../art/card.ts';
import { range } from '../../../core/lists.ts';
import type { Frame } from '../../../scene/layout.ts';
import { NOWHERE, type SeatlessGrid, seatlessGrid, seatlessLayout } from '../../../scene/seatless/layout.ts';
import { PILES } from '../engine/cards.ts';
import { type AbraLayout, fieldLayout } from '../scene/layout.ts';

interface Row {
  readonly left: number;
  readonly top: number;
  readonly pile: number;
  readonly gap: number;
  readonly tag: number;
}

function pilesIn({ box }: SeatlessGrid, { left, top, pile, gap, tag }: Row) {
  const tagTop = top + pile * CARD_ASPECT + gap * 1.1;
  const lanes = range(PILES.length).map((index) => {
    const x = left + index * (pile + gap);
    return { card: box(x, top, pile, pile * CARD_ASPECT), tag: box(x, tagTop, pile, tag) };
  });
  return { lanes, field: box(left, top, PILES.length * (pile + gap) - gap, tagTop + tag - top) };
}

function wide(grid: SeatlessGrid) {
  const { box } = grid;
  return {
    rim: 402,
    plateHeight: 150,
    prompt: box(1464, 730, 360, 196),
    clock: box(1589, 612, 110, 110),
    opening: box(96, 612, 390, 414),
    loneButton: box(1474, 930, 340, 96),
    track: box(96, 668, 378, 276),
    ...pilesIn(grid, { left: 507, top: 612, pile: 210, gap: 22, tag: 95 }),
  };
}

function tall(grid: SeatlessGrid): ReturnType<typeof wide> {
  const { box } = grid;
  return {
    rim: 160,
    plateHeight: 58,
    prompt: box(56, 542, 248, 48),
    clock: box(6, 544, 44, 44),
    opening: box(6, 298, 348, 76),
    loneButton: box(100, 592, 160, 44),
    track: box(20, 304, 320, 62),
    ...pilesIn(grid, { left: 6, top: 380, pile: 81, gap: 8, tag: 36 }),
  };
}

const NOT_ASKING = { prompt: NOWHERE, actions: NOWHERE };
const NO_DESK = { baskets: NOWHERE, oneButton: NOT_ASKING, twoButtons: NOT_ASKING };

/** Its track holds the diplomas alone. */
export function seatlessAbraLayout(frame: Frame, players: number): AbraLayout {
  const grid = seatlessGrid(frame);
  const { track, loneButton, field, lanes, ...zones } = { wide, tall }[grid.mode](grid);
  const layout = seatlessLayout(grid, players, zones);
  return { ...layout, ...NO_DESK, ...fieldLayout(frame, layout, { field, lanes }), track, loneButton };
}
