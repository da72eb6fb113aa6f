import { range } from '../../src/core/lists.ts';
import { seededRandom, shuffled } from '../../src/core/random.ts';
import { rulesOf } from '../../src/core/rules.ts';
import { CLAIM_MOVES } from '../../src/games/zoo/engine/claims.ts';
import { zooEngine } from '../../src/games/zoo/engine/index.ts';

const rules = rulesOf(zooEngine);

export function afterMoves(moves, options = {}) {
  const { state } = rules.start({ players: 2, seed: 1, ...options });
  return moves.reduce((before, move) => rules.apply(before, move).state, state);
}

/** Every state of a game that one bot plays in all seats, the finished one too. */
export function positionsOf(bot, players, seed, options = {}) {
  const random = seededRandom(seed);
  const states = [rules.start({ players, seed, options }).state];
  for (let state = states[0]; state.toAct !== null; states.push(state)) {
    state = rules.apply(state, bot(rules.view(state, state.toAct), random)).state;
  }
  return states;
}

/** Deals again every card that the seat to act cannot see. */
export function withHiddenCardsShuffled(state, random) {
  const isHidden = (seat) => seat !== state.toAct;
  const seen = rules.view(state, state.toAct).pile;
  const inPile = state.pile.filter((_, place) => !seen[place].card).map(({ card }) => card);
  const cards = shuffled([...state.hands.filter((_, seat) => isHidden(seat)).flat(), ...inPile, ...state.deck], random);
  const hands = state.hands.map((hand, seat) => (isHidden(seat) ? cards.splice(0, hand.length) : hand));
  const pile = state.pile.map((played, place) => (seen[place].card ? played : { ...played, card: cards.pop() }));
  return { ...state, hands, pile, deck: cards };
}

export function frozen(value) {
  if (typeof value === 'object' && value !== null && !Object.isFrozen(value)) {
    Object.values(Object.freeze(value)).forEach(frozen);
  }
  return value;
}

/** By the number of seats. Every two house rules meet at one of these tables. */
export const HOUSE_TABLES = {
  2: { limit: 50, openFirst: true, openDraws: true, wildMice: true },
  3: { limit: 10, specials: false, openDraws: true },
  4: { specials: false, openFirst: true, wildMice: true },
  5: { limit: 17, openFirst: true },
  6: { limit: 42, openDraws: true },
};

const drawing = (times) => range(times).flatMap((rank) => ['draw', CLAIM_MOVES[rank]]);
const emptyingHands = () => {
  const moves = [];
  for (const rank of range(10)) {
    const state = afterMoves(moves);
    moves.push(`play ${state.hands[state.toAct][0]}`, CLAIM_MOVES[rank]);
  }
  return moves;
};

export const ODD_HISTORIES = {
  'the highest claim': [...drawing(1), 'claim 168 elephant'],
  'one claim short of the highest': [...drawing(1), 'claim 168 lion'],
  'a card added under the highest claim': [...drawing(1), 'claim 168 lion', 'draw'],
  'a pile of 60': drawing(60),
  'an empty deck': drawing(97),
  'empty hands': emptyingHands(),
  'empty hands and an empty deck': [...emptyingHands(), ...drawing(107).slice(20)],
  '800 claims': [...drawing(1), ...CLAIM_MOVES.slice(1, 800)],
  'a past round of 800 claims': [...drawing(1), ...CLAIM_MOVES.slice(1, 800), 'call'],
};
