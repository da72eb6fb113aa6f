import { itemAt, sum } from '../../../core/lists.ts';
import type { Seat } from '../../../core/rules.ts';
import { potionShows } from '../bots/choose.ts';
import { pairsIn, stockOf, withTop } from '../bots/stock.ts';
import { EFFECTS, PILES, type Pile, WINNING_SCORE } from '../engine/cards.ts';
import { failureOf, markWith } from '../engine/marking.ts';
import type { AbraMove } from '../engine/moves.ts';
import { drawOdds, fateOf, reachesNewDiploma } from '../engine/odds.ts';
import type { AbraView } from '../engine/types.ts';
import type { AbraFacts, Prize } from './facts.ts';

const pilesOf = (view: AbraView, cards: number) => PILES.filter((pile) => view.piles[pile].length >= cards);

function potionOdds(view: AbraView, seat: Seat, pile: Pile) {
  const stock = withTop(stockOf(view.piles[pile]), view.knownTops[pile]);
  let risk = 0;
  let diplomaChance = 0;
  for (const { one, other, chance } of pairsIn(stock)) {
    const cards = [one.card, other.card];
    if (cards.every((card) => fateOf(view, seat, card) === 'fail')) risk += chance;
    if (cards.some((card) => reachesNewDiploma(view, seat, card))) diplomaChance += chance;
  }
  return { risk, diplomaChance };
}

/** In the order in which a player would prize them. */
const PRIZES: readonly Prize[] = ['wool', 'feather', 'potions', 'rabbits'];

function prizeOf(view: AbraView, seat: Seat, pile: Pile): Prize | null {
  function yieldOf(from: Pile, prize: Prize): number {
    const safe = view.piles[from].filter((card) => fateOf(view, seat, card) !== 'fail');
    return sum(safe.map((card) => Number(EFFECTS[card][prize]))) / view.piles[from].length;
  }
  const isBestFor = (prize: Prize) =>
    yieldOf(pile, prize) > 0 && pilesOf(view, 1).every((other) => yieldOf(other, prize) <= yieldOf(pile, prize));
  return PRIZES.find((prize) => (prize !== 'feather' || view.feather !== seat) && isBestFor(prize)) ?? null;
}

/** The best total that a rival is sure of. While anyone plays on, a rival's feather may yet be stolen. */
function bestRivalTotal(view: AbraView, seat: Seat, endsExam = false): number {
  const totals = view.apprentices.map((rival, rivalSeat) => {
    const mark = markWith(view, rivalSeat, rival.diploma);
    return itemAt(view.scores, rivalSeat) + mark.total - (endsExam ? 0 : mark.feather);
  });
  return Math.max(...totals.filter((_, rivalSeat) => rivalSeat !== seat));
}

function totalToBeat(view: AbraView, seat: Seat): number | null {
  const total = bestRivalTotal(view, seat);
  return total >= WINNING_SCORE ? total : null;
}

function explainDraw(view: AbraView, seat: Seat, pile: Pile): AbraFacts {
  const card = view.knownTops[pile];
  if (card) return { reason: 'knownTop', pile, card, fate: fateOf(view, seat, card) };
  const { fail, diploma } = drawOdds(view, seat, pile);
  const everyPile = pilesOf(view, 1).map((other) => drawOdds(view, seat, other));
  const safest = everyPile.every((odds) => odds.fail >= fail) && everyPile.some((odds) => odds.fail > fail);
  const likeliest = diploma > 0 && everyPile.every((odds) => odds.diploma <= diploma);
  return {
    reason: 'draw',
    pile,
    risk: fail,
    diplomaChance: diploma,
    safest,
    likeliest,
    prize: prizeOf(view, seat, pile),
    toBeat: totalToBeat(view, seat),
  };
}

function lowestRisk(view: AbraView, seat: Seat): number {
  const byDraw = pilesOf(view, 1).map((pile) => drawOdds(view, seat, pile).fail);
  const potionPiles = itemAt(view.apprentices, seat).potions > 0 ? pilesOf(view, 2) : [];
  return Math.min(...byDraw, ...potionPiles.map((pile) => potionOdds(view, seat, pile).risk));
}

function explainOffer(view: AbraView, seat: Seat, action: 'take' | 'decline'): AbraFacts {
  const diploma = itemAt(view.apprentices, seat).rabbits;
  const points = markWith(view, seat, diploma).total;
  const total = itemAt(view.scores, seat) + points;
  const diplomasLeft = view.diplomas.filter((other) => other !== diploma);
  const endsExam = view.apprentices.every(
    (rival, rivalSeat) => rivalSeat === seat || rival.status !== 'in' || failureOf(rival, diplomasLeft),
  );
  const rivalTotal = bestRivalTotal(view, seat, endsExam);

  if (action === 'take' && endsExam && total >= Math.max(WINNING_SCORE, rivalTotal)) {
    return { reason: total > rivalTotal ? 'winsGame' : 'sharesWin', diploma, points, total };
  }
  if (action === 'decline' && rivalTotal >= WINNING_SCORE && total < rivalTotal) {
    return { reason: 'notEnough', diploma, points, total, rivalTotal };
  }
  return { reason: action, diploma, points, nextRisk: lowestRisk(view, seat) };
}

export function explain(view: AbraView, seat: Seat, move: AbraMove): AbraFacts {
  switch (move.action) {
    case 'draw':
      return explainDraw(view, seat, move.pile);
    case 'potion':
      return {
        reason: 'potion',
        pile: move.pile,
        ...potionOdds(view, seat, move.pile),
        toBeat: totalToBeat(view, seat),
      };
    case 'keep': {
      const { cards } = potionShows(view);
      const card = itemAt(cards, move.depth);
      return { reason: 'keep', card, fate: fateOf(view, seat, card), left: itemAt(cards, 1 - move.depth) };
    }
    default:
      return explainOffer(view, seat, move.action);
  }
}
