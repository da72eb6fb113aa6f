// A game's twin is another deal and other moves that one viewer cannot tell from the first. These functions follow each
// card by its place in the deal, and work out what the viewer saw from the rules alone, not from any view.
import { range } from '../../src/core/lists.ts';
import { shuffled } from '../../src/core/random.ts';
import { byPile } from '../../src/games/abra/engine/cards.ts';

function shuffleUnseen(cards, seen, random) {
  const unseen = shuffled(
    cards.filter((_, place) => !seen.has(place)),
    random,
  );
  return cards.map((card, place) => (seen.has(place) ? card : unseen.pop()));
}

function abraTwin({ states, moves }, viewer, random) {
  const { openTops } = states[0].options;
  const exams = [];
  const examOf = (state) =>
    (exams[state.exam - 1] ??= byPile((pile) => ({
      cards: state.order[pile],
      left: range(12),
      twinPlaces: range(12),
      seen: new Set(openTops ? [0] : []),
    })));

  const twinMoves = moves.map((move, index) => {
    const state = states[index];
    const [action, word] = move.split(' ');
    if (action === 'take' || action === 'decline') return move;
    const { cards, left, twinPlaces, seen } = examOf(state)[state.peekedPile ?? word];
    const [first, second] = left;
    if (action === 'potion') {
      if (state.toAct === viewer) seen.add(first).add(second);
      return move;
    }
    const alike = cards[first] === cards[second] || !(seen.has(first) || seen.has(second));
    const mirrored = action === 'keep' && state.toAct !== viewer && alike && !openTops;
    seen.add(left.splice(word === 'second' ? 1 : 0, 1)[0]);
    if (openTops) seen.add(left[0]);
    if (!mirrored) return move;
    // A rival keeps the same card from the other depth.
    if (cards[first] === cards[second]) seen.add(first).add(second);
    [twinPlaces[first], twinPlaces[second]] = [twinPlaces[second], twinPlaces[first]];
    return word === 'first' ? 'keep second' : 'keep first';
  });

  examOf(states.at(-1));
  const deal = exams.map((exam) =>
    byPile((pile) => {
      const { cards, twinPlaces, seen } = exam[pile];
      const changed = shuffleUnseen(cards, seen, random);
      return range(12).map((place) => changed[twinPlaces.indexOf(place)]);
    }),
  );
  return { deal, moves: twinMoves };
}

function zooTwin({ states, moves }, viewer, random) {
  const { openFirst, openDraws } = states[0].options;
  const cards = [...states[0].hands.flat(), ...states[0].deck];
  const deck = range(cards.length);
  const hands = states[0].hands.map(() => []);
  const seen = new Set();
  const pile = [];
  const takeFromDeck = (seat) => {
    if (seat === viewer) seen.add(deck[0]);
    return deck.shift();
  };
  const refill = (opener) => {
    for (const seat of hands.map((_, ahead) => (opener + ahead) % hands.length)) {
      while (hands[seat].length < 5) hands[seat].push(takeFromDeck(seat));
    }
  };

  refill(0);
  const played = moves.map((move, index) => {
    const { toAct, opener } = states[index];
    const add = (place) => {
      if ((openFirst && pile.length === 0) || (openDraws && move === 'draw')) seen.add(place);
      pile.push(place);
    };
    if (move === 'draw') add(takeFromDeck(toAct));
    if (move === 'call') {
      for (const place of pile.splice(0)) seen.add(place);
      if (states[index + 1].toAct !== null) refill(opener);
    }
    if (!move.startsWith('play')) return null;
    const held = hands[toAct].findIndex((place) => move === `play ${cards[place]}`);
    add(hands[toAct].splice(held, 1)[0]);
    return pile.at(-1);
  });

  const deal = shuffleUnseen(cards, seen, random);
  return { deal, moves: moves.map((move, index) => (played[index] === null ? move : `play ${deal[played[index]]}`)) };
}

export const TWINS = { abra: abraTwin, zoo: zooTwin };
