import { checkSeat } from '../../../core/checks.ts';
import { itemAt } from '../../../core/lists.ts';
import type { Seat } from '../../../core/rules.ts';
import { byPile, type Pile } from './cards.ts';
import type { AbraState, AbraView } from './types.ts';

/** Built field by field, so that a new field of the state cannot leak. */
export function view(state: AbraState, seat: Seat | null): AbraView {
  checkSeat(seat, state.scores.length);
  const { options, peekedPile } = state;
  const knowsTop = (pile: Pile) => options.openTops || (seat !== null && state.topKnownTo[pile].includes(seat));
  return {
    game: 'abra',
    seat,
    options,
    phase: state.phase,
    toAct: state.toAct,
    exam: state.exam,
    time: state.time,
    scores: state.scores,
    winners: state.winners,
    diplomas: state.diplomas,
    feather: state.feather,
    piles: state.piles,
    apprentices: state.apprentices,
    peekedPile,
    turns: state.turns,
    history: state.history,
    knownTops: byPile((pile) => (knowsTop(pile) && state.order[pile][0]) || null),
    peek: peekedPile && seat === state.toAct ? state.order[peekedPile].slice(0, 2) : null,
    looks: seat === null ? [] : itemAt(state.looks, seat),
  };
}

export function holdsSecret({ options, peek, knownTops }: AbraView): boolean {
  return peek !== null || (!options.openTops && Object.values(knownTops).some((card) => card !== null));
}

export function openView(state: AbraState, seat: Seat): AbraView {
  const { order, peekedPile } = state;
  return { ...view(state, seat), peek: peekedPile && order[peekedPile].slice(0, 2), laidOpen: order };
}
