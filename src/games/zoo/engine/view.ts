import { checkSeat } from '../../../core/checks.ts';
import { itemAt } from '../../../core/lists.ts';
import type { Seat } from '../../../core/rules.ts';
import type { ZooCard } from './cards.ts';
import { liesOpen } from './options.ts';
import type { OpenTable, ZooState, ZooView } from './types.ts';

const turnedCount = ({ showdown }: OpenTable) => showdown?.tally?.values.length ?? 0;

/** Built field by field, so that a new field of the state cannot leak. */
export function view(state: ZooState, seat: Seat | null): ZooView {
  checkSeat(seat, state.scores.length);
  const turned = turnedCount(state);
  return {
    game: 'zoo',
    seat,
    options: state.options,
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
    pile: state.pile.map((played, index) => ({
      seat: played.seat,
      from: played.from,
      card: index < turned || played.seat === seat || liesOpen(state.options, index, played.from) ? played.card : null,
    })),
  };
}

export function holdsSecret({ options, hand, pile }: ZooView): boolean {
  return hand.length > 0 || pile.some(({ card, from }, place) => card !== null && !liesOpen(options, place, from));
}

export function openView(state: ZooState, seat: Seat): ZooView {
  return { ...view(state, seat), pile: state.pile, laidOpen: { deck: state.deck, hands: state.hands } };
}

/** The cards that a call has turned face up so far. */
export function turnedCards(view: ZooView): ZooCard[] {
  return view.pile.slice(0, turnedCount(view)).flatMap(({ card }) => card ?? []);
}
