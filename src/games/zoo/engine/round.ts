import { checkCards, checkStart } from '../../../core/checks.ts';
import { indexesOf, itemAt, repeat, sum } from '../../../core/lists.ts';
import { fullOptions } from '../../../core/options.ts';
import { STREAMS, seededRandom, shuffled } from '../../../core/random.ts';
import type { StartOptions, Step } from '../../../core/rules.ts';
import { HAND_SIZE, MAX_PLAYERS } from './cards.ts';
import { boxOf, ZOO_OPTIONS } from './options.ts';
import type { Ending, OpenTable, ZooEvent, ZooState } from './types.ts';

export type ZooStep = Step<ZooState, ZooEvent>;

type Carried = Pick<ZooState, 'options' | 'deck' | 'hands' | 'scores' | 'history' | 'opener'>;

/** Fills the hands one whole hand at a time, clockwise from the last round's opener, and opens the next round. */
function dealRound({ options, deck, hands, scores, history, opener: firstServed }: Carried): ZooStep {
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
    options,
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

export function openGame(table: StartOptions): ZooStep[] {
  checkStart(table, MAX_PLAYERS);
  const { players, seed, deal } = table;
  const options = fullOptions(ZOO_OPTIONS, table.options);
  const box = boxOf(options);
  const deck =
    deal === undefined ? shuffled(box, seededRandom(STREAMS.zooDeal, seed)) : checkCards(deal, box, 'the deck');
  return [dealRound({ options, deck, hands: repeat([], players), scores: repeat(0, players), history: [], opener: 0 })];
}

/** Why the game ends after a call that leaves the table so, or null if it goes on. */
export function endingOf(
  { options, scores }: OpenTable,
  handSizes: readonly number[],
  deckSize: number,
): Ending | null {
  if (Math.max(...scores) >= options.limit) return 'penalties';
  return deckSize < sum(handSizes.map((size) => HAND_SIZE - size)) ? 'deck' : null;
}

/** Ends the game, or deals the next round. */
export function closeRound(state: ZooState): ZooStep {
  const handSizes = state.hands.map((hand) => hand.length);
  const ending = endingOf(state, handSizes, state.deck.length);
  if (!ending) return dealRound(state);
  const winners = indexesOf(state.scores, Math.min(...state.scores));
  return { event: { type: 'ended', winners, ending }, state: { ...state, phase: 'over', winners } };
}
