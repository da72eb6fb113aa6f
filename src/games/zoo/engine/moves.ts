import { IllegalMove } from '../../../core/checks.ts';
import { isOneOf, itemAt, lastOf, replaceAt, withoutOne } from '../../../core/lists.ts';
import type { Seat } from '../../../core/rules.ts';
import { call } from './call.ts';
import { ANIMALS, CARDS, type ZooCard } from './cards.ts';
import { CLAIM_MOVES, type Claim, MAX_COUNT, rankOf } from './claims.ts';
import { liesOpen } from './options.ts';
import type { ZooStep } from './round.ts';
import type { OpenTable, PileCard, ZooState, ZooView } from './types.ts';

export type ZooMove =
  | { readonly action: 'play'; readonly card: ZooCard }
  | { readonly action: 'claim'; readonly claim: Claim }
  | { readonly action: 'draw' | 'call' };

export const playMove = (card: ZooCard) => `play ${card}`;

export function parseMove(text: string): ZooMove | null {
  if (text === 'draw' || text === 'call') return { action: text };
  const card = /^play (\S+)$/.exec(text)?.[1];
  if (isOneOf(CARDS, card)) return { action: 'play', card };
  const [, count, animal] = /^claim (0|[1-9]\d*) (\S+)$/.exec(text) ?? [];
  return isOneOf(ANIMALS, animal) ? { action: 'claim', claim: { count: Number(count), animal } } : null;
}

/** The ranks of the claims that may follow: from `lowest`, up to but not including `end`. */
function claimRanks({ bids }: OpenTable): { lowest: number; end: number } {
  const last = bids.at(-1);
  return last ? { lowest: rankOf(last) + 1, end: CLAIM_MOVES.length } : { lowest: 0, end: ANIMALS.length };
}

export function legalMoves(view: ZooView): string[] {
  if (view.seat === null || view.seat !== view.toAct) return [];
  const { lowest, end } = claimRanks(view);
  const claims = CLAIM_MOVES.slice(lowest, end);
  if (view.phase === 'claiming') return claims;
  if (claims.length === 0) return ['call'];
  const cardMoves = [...new Set(view.hand)].map(playMove);
  if (view.deckSize > 0) cardMoves.push('draw');
  return view.phase === 'opening' ? cardMoves : cardMoves.concat('call', claims);
}

function claimObjection(state: ZooState, claim: Claim): string | null {
  if (state.phase === 'opening') return 'the opener must add a card first';
  const last = state.bids.at(-1);
  if (!last) return claim.count === 1 ? null : 'a round opens with a count of 1';
  if (claim.count > MAX_COUNT) return `no claim goes above ${MAX_COUNT}`;
  return rankOf(claim) > rankOf(last) ? null : `it is not higher than the last claim, ${last.count} ${last.animal}`;
}

function objection(state: ZooState, seat: Seat, move: ZooMove): string | null {
  if (move.action === 'claim') return claimObjection(state, move.claim);
  if (state.phase === 'claiming') return 'a claim must follow the card just added';
  if (move.action === 'call') return state.phase === 'opening' ? 'there is no claim to call' : null;
  const { lowest, end } = claimRanks(state);
  if (lowest === end) return 'after the highest claim only a call is left';
  if (move.action === 'play')
    return itemAt(state.hands, seat).includes(move.card) ? null : 'that card is not in the hand';
  return state.deck.length > 0 ? null : 'the deck is empty';
}

function addCard(state: ZooState, added: PileCard): ZooStep[] {
  const { seat, from, card } = added;
  const isOpen = liesOpen(state.options, state.pile.length, from);
  const event = { type: 'cardAdded', seat, from, ...(isOpen && { openCard: card }) } as const;
  return [{ event, state: { ...state, phase: 'claiming', pile: [...state.pile, added] } }];
}

function claim(state: ZooState, seat: Seat, { count, animal }: Claim): ZooStep[] {
  const bid = { seat, from: state.phase === 'claiming' ? lastOf(state.pile).from : null, count, animal };
  const toAct = (seat + 1) % state.hands.length;
  return [
    { event: { type: 'claimed', bid }, state: { ...state, phase: 'raising', toAct, bids: [...state.bids, bid] } },
  ];
}

export function play(state: ZooState, text: string): ZooStep[] {
  const seat = state.toAct;
  if (seat === null) throw new IllegalMove(text, 'the game is over');
  const move = parseMove(text);
  if (!move) throw new IllegalMove(text, 'the moves are play CARD, draw, claim COUNT ANIMAL and call');
  const reason = objection(state, seat, move);
  if (reason) throw new IllegalMove(text, reason);

  switch (move.action) {
    case 'play': {
      const hands = replaceAt(state.hands, seat, withoutOne(itemAt(state.hands, seat), move.card));
      return addCard({ ...state, hands }, { seat, from: 'hand', card: move.card });
    }
    case 'draw':
      return addCard({ ...state, deck: state.deck.slice(1) }, { seat, from: 'deck', card: itemAt(state.deck, 0) });
    case 'claim':
      return claim(state, seat, move.claim);
    case 'call':
      return call(state, seat);
  }
}
