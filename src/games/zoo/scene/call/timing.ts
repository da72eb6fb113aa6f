import { callMatters } from '../../drama.ts';
import type { ZooShown } from '../pieces.ts';

/** Milliseconds at normal speed. */
export interface CallTiming {
  /** From one card to the next. */
  readonly card: number;
  /** The wait before the last card. */
  readonly lastCard: number;
  /** For a function card or a ban to show what it does, and twice that if it changes the count. */
  readonly twist: number;
}

/** The pace of a count. It follows from the size of the pile and the stakes alone, so it says nothing of the cards. */
export function timingOf(shown: ZooShown): CallTiming {
  const cards = shown.view.pile.length;
  const twist = Math.max(260, Math.min(600, 7200 / cards));
  return callMatters(shown)
    ? { card: Math.min(340, 2400 / cards), lastCard: 520, twist }
    : { card: Math.min(280, 1600 / cards), lastCard: 160, twist };
}
