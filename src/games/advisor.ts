import type { ComponentChildren } from 'preact';
import { tableText } from '../../generated/text/page.ts';
import type { Piece } from '../art/piece.ts';
import type { Appraisal } from '../core/coach.ts';
import type { MatchRecord } from '../core/record.ts';
import type { GameEvent, GameView, Seat } from '../core/rules.ts';
import type { TableLayout } from '../scene/layout.ts';
import { language } from '../text/language.ts';
import type { Profile } from '../ui/profiles.ts';

export type Fortune = 'lucky' | 'unlucky';

/** Puts a game's coach into words. */
export interface Advisor<
  View extends GameView = GameView,
  Event extends GameEvent = GameEvent,
  Facts = unknown,
  Layout extends TableLayout = TableLayout,
> {
  /** The phases in which a turn has been begun, and is still to be finished. */
  readonly midTurn: readonly View['phase'][];
  /** The turn as an instruction, without a capital or a full stop: "take the 7". */
  nameTurn(appraisal: Appraisal<Facts>): string;
  /** What makes one move better than another, in the same form. It is never as true of the other. */
  reasonFor(better: Appraisal<Facts>, other: Appraisal<Facts>): string;
  /** A move's own figures, where there is nothing to set it against. */
  oddsOf(appraisal: Appraisal<Facts>): string;
  /** A sentence that gives what a picture of the position cannot. */
  describePosition(view: View): string;
  /** False under house rules for which the coach’s chances of winning are too rough to show. */
  knowsChances?(view: View): boolean;
  /** What a still of the table must show besides its scene, since the page would lay it over. */
  overlayOf?(view: View, layout: Layout): readonly Piece[];
  /** A sentence for a judgement's `scoreLost`. */
  describeLoss?(score: number): string;
  /** Whether what followed a seat's turn went against the odds. `outcome` has its events, then the next turn's. */
  fortuneOf(facts: Facts, seat: Seat, outcome: readonly (readonly Event[])[]): Fortune | null;
  /** What else a review says of a finished match. */
  Ledger?(props: { view: View; record: MatchRecord; profiles: readonly Profile[] }): ComponentChildren;
}

/** A move and its reason as a sentence, for a hint, a review or a puzzle. */
export function explained(advisor: Advisor, move: Appraisal<unknown>, other?: Appraisal<unknown>): string {
  const turn = advisor.nameTurn(move).replace(/^./u, (first) => first.toLocaleUpperCase(language.get()));
  return tableText().advice({ turn, reason: other ? advisor.reasonFor(move, other) : advisor.oddsOf(move) });
}
