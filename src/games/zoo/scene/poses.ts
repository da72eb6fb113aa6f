import type { Expression } from '../../../art/cast/expressions.ts';
import { itemAt, lastOf, repeat } from '../../../core/lists.ts';
import type { Seat } from '../../../core/rules.ts';
import type { SeatPose } from '../../../scene/cast.ts';
import { cardBack } from '../art/cards.ts';
import { isBold, isFaceOff, isInDanger, partiesOf } from '../drama.ts';
import type { ZooView } from '../engine/types.ts';
import { seatsOnShow } from './pieces.ts';

// Everything here reads only what lies in the open, so a face never gives a hand away.

const HELD_CARD_WIDTH = 60;

/** The faces of the caller and the claimer, once that many cards are turned and have come to that count. */
export function facesInCall({ bids, pile }: ZooView, turned: number, count: number): [Expression, Expression] {
  if (turned === 0) return ['accusing', 'boasting'];
  if (count >= lastOf(bids).count) return ['worried', 'sly'];
  return turned * 2 > pile.length ? ['sly', 'worried'] : ['suspicious', 'calm'];
}

function expressionOf(view: ZooView, seat: Seat): Expression {
  const { showdown, winners, scores, bids, toAct } = view;
  if (winners.length > 0)
    return winners.includes(seat) ? 'cheering' : itemAt(scores, seat) >= view.options.limit ? 'out' : 'sad';
  if (showdown) {
    const { caller, loser, tally } = showdown;
    const side = partiesOf(view).indexOf(seat);
    if (side < 0) return 'calm';
    if (loser !== null) return loser !== seat ? 'gloating' : seat === caller ? 'sad' : 'caught';
    return itemAt(facesInCall(view, tally?.values.length ?? 0, tally?.count ?? 0), side);
  }
  if (seat === bids.at(-1)?.seat) return 'boasting';
  if (seat === toAct) return isBold(view) ? 'suspicious' : 'thinking';
  return isInDanger(view, seat) ? 'worried' : 'calm';
}

export function zooPoses(view: ZooView): SeatPose[] {
  const onShow = seatsOnShow(view);
  const holdsCards = !isFaceOff(view) && !view.laidOpen && view.winners.length === 0;
  return view.handSizes.map((size, seat) => ({
    expression: expressionOf(view, seat),
    cards: holdsCards ? repeat(cardBack(HELD_CARD_WIDTH), size) : [],
    leans: !isFaceOff(view) && seat === view.bids.at(-1)?.seat,
    isHidden: !onShow.includes(seat),
  }));
}
