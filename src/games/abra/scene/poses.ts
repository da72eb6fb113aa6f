import type { Expression } from '../../../art/cast/expressions.ts';
import { itemAt } from '../../../core/lists.ts';
import type { Seat } from '../../../core/rules.ts';
import type { SeatPose } from '../../../scene/cast.ts';
import { diplomaArt } from '../art/diploma.ts';
import { PILES } from '../engine/cards.ts';
import { finishingDiploma, openRisk } from '../engine/odds.ts';
import type { AbraView } from '../engine/types.ts';

const HELD_WIDTH = 46;
/** A seat frets when even its safest pile is this likely to fail it. */
const WORRYING_RISK = 0.2;

function expressionOf(view: AbraView, seat: Seat): Expression {
  const { status } = itemAt(view.apprentices, seat);
  const { toAct, winners } = view;
  if (winners.length > 0) return winners.includes(seat) ? 'cheering' : 'sad';
  if (status !== 'in') return status === 'failed' ? 'out' : 'glad';
  if (toAct === seat) {
    const risks = PILES.filter((pile) => view.piles[pile].length > 0).map((pile) => openRisk(view, seat, pile));
    return Math.min(...risks) >= WORRYING_RISK && view.peekedPile === null ? 'worried' : 'thinking';
  }
  const isWary = toAct !== null && (view.peekedPile !== null || finishingDiploma(view, toAct) !== null);
  return isWary ? 'suspicious' : 'calm';
}

/** How everyone sits. It reads only what lies open, and a graduate holds the diploma. */
export function abraPoses(view: AbraView): SeatPose[] {
  return view.apprentices.map(({ diploma }, seat) => ({
    expression: expressionOf(view, seat),
    cards: diploma === null ? [] : [diplomaArt(diploma, HELD_WIDTH)],
    leans: view.toAct === seat,
  }));
}
