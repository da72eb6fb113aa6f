import { describe, expect, test } from 'vitest';
import { sum } from '../../src/core/lists.ts';
import { rulesOf } from '../../src/core/rules.ts';
import { ANIMALS, BOX, FACES } from '../../src/games/zoo/engine/cards.ts';
import { zooEngine } from '../../src/games/zoo/engine/index.ts';
import { stacked } from './random-play.ts';

const rules = rulesOf(zooEngine);
const after = (state, ...moves) => moves.reduce((before, move) => rules.apply(before, move).state, state);
const movesIn = (state) => rules.legalMoves(rules.view(state, rules.toAct(state)));
const kindsIn = (state) => [...new Set(movesIn(state).map((move) => move.split(' ')[0]))].sort();
const start = (players, top = []) => rules.start({ players, seed: 1, deal: stacked(BOX, top) }).state;
const opened = (players = 2) => after(start(players), 'draw', 'claim 1 mouse');

/** Seat 0 has claimed so many lions of this pile, and seat 1 calls. */
function callOn(cards, count) {
  const pile = cards.map((card) => ({ seat: 0, from: 'deck', card }));
  return after({ ...opened(), pile, bids: [{ seat: 0, from: 'deck', count, animal: 'lion' }] }, 'call');
}

describe('the examples', () => {
  const PILE = ['lion2', 'lion3', 'fox3', 'mouse1', 'wild2'];

  test.each([
    [[], 7],
    [['unify-count'], 3],
    [['unify-species'], 11],
    [['unify-count', 'unify-species'], 5],
    [['unify-count', 'unify-species', 'ban'], 7],
    [['unify-species', 'unify-species', 'ban', 'ban'], 11],
    [['ban'], 7],
    [['unify-count', 'unify-count'], 3],
    [['ban', 'ban', 'ban', 'unify-count'], 7],
  ])('with %j the pile holds %i lions', (extra, lions) => {
    expect(callOn([...PILE, ...extra], 1).history[0].count).toBe(lions);
  });

  test('a call against 7 lions costs the caller the pile, and against 8 the claimer', () => {
    expect([rules.scores(callOn(PILE, 7)), rules.scores(callOn(PILE, 8))]).toEqual([
      [0, 5],
      [5, 0],
    ]);
  });

  test('4 mice beat 3 lions, and so do 3 elephants', () => {
    const state = after(opened(), 'claim 3 lion');
    expect(
      movesIn(state)
        .filter((move) => move.startsWith('claim'))
        .slice(0, 2),
    ).toEqual(['claim 3 elephant', 'claim 4 mouse']);
    for (const move of ['claim 3 lion', 'claim 3 fox', 'claim 2 elephant']) {
      expect(() => after(state, move)).toThrow('not higher than the last claim, 3 lion');
    }
  });
});

describe('the rules', () => {
  test('the box holds 107 cards', () => {
    const copies = Object.fromEntries(BOX.map((card) => [card, BOX.filter((one) => one === card).length]));
    const animals = Object.fromEntries(ANIMALS.flatMap((animal) => [1, 2, 3].map((count) => [animal + count, 5])));
    expect(ANIMALS).toEqual(['mouse', 'rabbit', 'fox', 'lion', 'elephant']);
    expect(copies).toEqual({ ...animals, wild1: 6, wild2: 6, 'unify-count': 6, 'unify-species': 6, ban: 8 });
  });

  test('the opener must add a card and claim a count of 1', () => {
    expect(movesIn(start(2))).toEqual(['play mouse1', 'draw']);
    expect(movesIn(after(start(2), 'draw'))).toEqual(ANIMALS.map((animal) => `claim 1 ${animal}`));
    expect(() => after(start(2), 'claim 1 fox')).toThrow('must add a card first');
    expect(() => after(start(2), 'call')).toThrow('no claim to call');
    expect(() => after(start(2), 'play ban')).toThrow('not in the hand');
    expect(() => after(start(2), 'draw', 'claim 2 fox')).toThrow('opens with a count of 1');
  });

  test('a drawn card must be played, and a claim must follow', () => {
    const state = after(opened(), 'draw');
    expect([kindsIn(state), state.pile.length, state.hands[1].length]).toEqual([['claim'], 2, 5]);
    expect(() => after(state, 'call')).toThrow('a claim must follow');
  });

  test('the start-player card moves one seat clockwise, whoever lost', () => {
    let state = start(3);
    const openers = ['mouse', 'elephant', 'mouse', 'elephant'].map((animal) => {
      const { toAct } = state;
      state = after(state, 'draw', `claim 1 ${animal}`, 'call');
      return toAct;
    });
    expect(openers).toEqual([0, 1, 2, 0]);
  });

  test.each([
    [28, []],
    [29, [1, 2]],
  ])('one more penalty card on top of %i gives the winners %j', (penalties, winners) => {
    expect(rules.winners(after({ ...opened(3), scores: [penalties, 4, 4] }, 'call'))).toEqual(winners);
  });
});

describe('the rulings', () => {
  const played = after(start(2, ['ban']), 'play ban', 'claim 1 fox', 'draw', 'claim 2 fox');
  const PILE = [
    { seat: 0, from: 'hand', card: 'ban' },
    { seat: 1, from: 'deck', card: 'mouse2' },
  ];

  test('all see where each card came from and how many there are, and only its player sees which it is', () => {
    const pile = PILE.map((added) => ({ ...added, card: null }));
    expect(rules.view(played, null)).toMatchObject({ pile, hand: [], handSizes: [4, 5], deckSize: 96, scores: [0, 0] });
    expect(rules.view(played, 1).pile).toEqual([pile[0], PILE[1]]);
  });

  test('a called pile is turned over in order, and a view remembers it', () => {
    const seen = zooEngine.play(played, 'call').map(({ state }) => zooEngine.view(state, null).pile);
    const [first, second] = PILE.map((added) => ({ ...added, card: null }));
    expect(seen.slice(0, 3)).toEqual([[first, second], [PILE[0], second], PILE]);
    expect(rules.view(after(played, 'call'), null).history).toMatchObject([{ pile: PILE, count: 0, loser: 1 }]);
  });

  test('the highest claim is all 168 animals as elephants, and then only a call is legal', () => {
    expect(sum(BOX.map((card) => FACES[card].count))).toBe(168);
    expect(() => after(opened(), 'claim 169 mouse')).toThrow('no claim goes above 168');
    expect(movesIn(after(opened(), 'claim 168 lion', 'draw'))).toEqual(['claim 168 elephant']);
    const highest = after(opened(), 'claim 168 elephant');
    expect(movesIn(highest)).toEqual(['call']);
    expect(() => after(highest, 'draw')).toThrow('only a call is left');
  });

  test('a round goes on with an empty deck or an empty hand', () => {
    expect(kindsIn({ ...opened(), deck: [] })).toEqual(['call', 'claim', 'play']);
    expect(() => after({ ...opened(), deck: [] }, 'draw')).toThrow('the deck is empty');
    expect(kindsIn({ ...opened(), hands: [[], []] })).toEqual(['call', 'claim', 'draw']);
  });

  test('the game ends if the deck cannot refill every hand, but not if the refill just empties it', () => {
    const needingTwo = after(start(2), 'play mouse1', 'claim 1 fox', 'play mouse2', 'claim 2 fox');
    expect(rules.winners(after({ ...needingTwo, deck: ['ban'] }, 'call'))).toEqual([0]);
    expect(after({ ...needingTwo, deck: ['ban', 'ban'] }, 'call')).toMatchObject({ toAct: 1, deck: [], winners: [] });
  });

  test("hands refill one whole hand at a time, clockwise from the round's opener", () => {
    const second = after(opened(3), 'call');
    const moves = [
      'play mouse2',
      'claim 1 fox',
      'play mouse3',
      'claim 2 fox',
      'play mouse1',
      'claim 3 fox',
      'play mouse2',
      'claim 4 fox',
    ];
    const { hands } = after({ ...after(second, ...moves), deck: ['fox1', 'fox2', 'lion1', 'wild1'] }, 'call');
    expect([hands[1].slice(3), hands[2].slice(4), hands[0].slice(4)]).toEqual([['fox1', 'fox2'], ['lion1'], ['wild1']]);
  });

  test('seat 0 opens, and gets the first five cards of a deal', () => {
    const state = start(3);
    expect([state.toAct, ...state.hands, state.deck]).toEqual([
      0,
      BOX.slice(0, 5),
      BOX.slice(5, 10),
      BOX.slice(10, 15),
      BOX.slice(15),
    ]);
  });
});
