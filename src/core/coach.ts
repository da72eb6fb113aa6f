import type { Random } from './rules.ts';

/** One way to play a turn, as its player could weigh it. */
export interface Appraisal<Facts> {
  /** One move, or in Zoo a card from the hand and its claim. */
  readonly moves: readonly string[];
  readonly winChance: number;
  /** The reason and its figures, as plain JSON for the catalogue to put into words. */
  readonly facts: Facts;
}

export interface Judgement<Facts> {
  readonly made: Appraisal<Facts>;
  readonly best: Appraisal<Facts>;
  /** The gap is too wide to be noise or a matter of taste. */
  readonly mistake: boolean;
  /** No mistake, but the best was better by more than noise, so the move earns no praise. */
  readonly secondBest?: boolean;
}

/** Hints and reviews. Like a bot, a coach is a pure function of one view and a random source. */
export interface Coach<View, Facts> {
  /** What `master` would do in this view. */
  advise(view: View, random: Random): Appraisal<Facts>;
  /** Weighs what was played in this view against the best there was. */
  judge(view: View, moves: readonly string[], random: Random): Judgement<Facts>;
  /** Each seat's expected share of the win, from a spectator's view of any position. They sum to 1. */
  winChances(view: View, random: Random): readonly number[];
}
