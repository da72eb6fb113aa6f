import { checkSeat } from '../../../core/checks.ts';
import { itemAt } from '../../../core/lists.ts';
import type { Seat } from '../../../core/rules.ts';
import type { ZooState, ZooView } from './types.ts';

/** Built field by field, so that a new field of the state cannot leak. */
export function view(state: ZooState, seat: Seat | null): ZooView {
  checkSeat(seat, state.scores.length);
  const turnedOver = state.showdown !== null;
  return {
    game: 'zoo',
    seat,
    phase: state.phase,
    toAct: state.toAct,
    round: state.round,
    opener: state.opener,
    scores: state.scores,
    winners: state.winners,
    bids: state.bids,
    history: state.history,
    showdown: state.showdown,
    hand: seat === null ? [] : [...itemAt(state.hands, seat)],
    handSizes: state.hands.map((hand) => hand.length),
    deckSize: state.deck.length,
    pile: state.pile.map((played) => ({
      seat: played.seat,
      from: played.from,
      card: turnedOver || played.seat === seat ? played.card : null,
    })),
  };
}

export function holdsSecret({ hand, pile }: ZooView): boolean {
  return hand.length > 0 || pile.some(({ card }) => card !== null);
}

export function openView(state: ZooState, seat: Seat): ZooView {
  return { ...view(state, seat), pile: state.pile, laidOpen: { deck: state.deck, hands: state.hands } };
}
