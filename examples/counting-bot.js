import { games } from 'abra-zoo';

const worth = (card, animal) => (card?.startsWith(animal) || card?.startsWith('wild') ? Number(card.at(-1)) : 0);

/** Plays Bluff in Zoo: counts its own cards in the pile, guesses at the rest, and calls what looks too high. */
export default function countingBot(view) {
  const expected = (animal) => view.pile.reduce((sum, { card }) => sum + (card ? worth(card, animal) : 0.6), 0);
  const margin = ({ count, animal }) => expected(animal) - count;

  if (view.phase === 'raising' && margin(view.bids.at(-1)) < -0.5) return 'call';
  if (view.phase !== 'claiming') return view.deckSize > 0 ? 'draw' : games.zoo.legalMoves(view)[0];

  const claims = games.zoo.legalMoves(view).map((move) => {
    const [, count, animal] = move.split(' ');
    return { move, margin: margin({ count: Number(count), animal }) };
  });
  return claims.sort((first, second) => second.margin - first.margin)[0].move;
}
