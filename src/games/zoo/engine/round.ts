import { checkCards, checkStart } from '../../../core/checks.ts';
import { indexesOf, itemAt, repeat, sum } from '../../../core/lists.ts';
import { STREAMS, seededRandom, shuffled } from '../../../core/random.ts';
import type { StartOptions, Step } from '../../../core/rules.ts';
import { BOX, HAND_SIZE, LOSING_PENALTY, MAX_PLAYERS } from './cards.ts';
import type { Ending, ZooEvent, ZooState } from './types.ts';

export type ZooStep = Step<ZooState, ZooEvent>;

type Carried = Pick<ZooState, 'deck' | 'hands' | 'scores' | 'history' | 'opener'>;

/** Fills the hands one whole hand at a time, clockwise from the last round's opener, and opens the next round. */
function dealRound({ deck, hands, scores, history, opener: firstServed }: Carried): ZooStep {
  const players = hands.length;
  const drawn = hands.map((hand) => HAND_SIZE - hand.length);
  const [filled, left] = [[...hands], [...deck]];
  for (let ahead = 0; ahead < players; ahead++) {
    const seat = (firstServed + ahead) % players;
    filled[seat] = [...itemAt(hands, seat), ...left.splice(0, itemAt(drawn, seat))];
  }
  const round = history.length + 1;
  const opener = history.length % players;
  const state: ZooState = {
    phase: 'opening',
    toAct: opener,
    round,
    opener,
    scores,
    winners: [],
    bids: [],
    history,
    showdown: null,
    deck: left,
    hands: filled,
    pile: [],
  };
  return { event: { type: 'dealt', round, opener, drawn }, state };
}

export function openGame(options: StartOptions): ZooStep[] {
  checkStart(options, MAX_PLAYERS);
  const { players, seed, deal } = options;
  const deck =
    deal === undefined ? shuffled(BOX, seededRandom(STREAMS.zooDeal, seed)) : checkCards(deal, BOX, 'the deck');
  return [dealRound({ deck, hands: repeat([], players), scores: repeat(0, players), history: [], opener: 0 })];
}

/** Why the game ends after a call that leaves the table so, or null if it goes on. */
export function endingOf(scores: readonly number[], handSizes: readonly number[], deckSize: number): Ending | null {
  if (Math.max(...scores) >= LOSING_PENALTY) return 'penalties';
  return deckSize < sum(handSizes.map((size) => HAND_SIZE - size)) ? 'deck' : null;
}

/** Ends the game, or deals the next round. */
export function closeRound(state: ZooState): ZooStep {
  const handSizes = state.hands.map((hand) => hand.length);
  const ending = endingOf(state.scores, handSizes, state.deck.length);
  if (!ending) return dealRound(state);
  const winners = indexesOf(state.scores, Math.min(...state.scores));
  return { event: { type: 'ended', winners, ending }, state: { ...state, phase: 'over', winners } };
}
