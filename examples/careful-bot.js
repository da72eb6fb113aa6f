const RABBITS = { rabbit1: 1, rabbit2: 2, rabbit3: 3, rabbit4: 4 };
const CATS = { cat1: 1, cat2: 2, 'cat-grimoire': 1 };

/** Plays Abra Chadabra: draws from the pile least likely to fail it, and takes the first diploma on offer. */
export default function carefulBot(view, random) {
  if (view.phase === 'validating') return 'take';

  const { rabbits, cats, wool } = view.apprentices[view.seat];
  const fails = (card) =>
    cats + (CATS[card] ?? 0) > 2 + wool || rabbits + (RABBITS[card] ?? 0) > Math.max(...view.diplomas);

  const choices = Object.entries(view.piles)
    .filter(([, cards]) => cards.length > 0)
    .map(([pile, cards]) => ({ pile, risk: cards.filter(fails).length / cards.length }));
  const lowest = Math.min(...choices.map(({ risk }) => risk));
  const safest = choices.filter(({ risk }) => risk === lowest);

  return `draw ${safest[Math.floor(random() * safest.length)].pile}`;
}
