import { itemAt, sum } from '../../../core/lists.ts';
import type { Seat } from '../../../core/rules.ts';
import { bestOf, potionShows, readMove, safeTops, seatToMove } from '../bots/choose.ts';
import { drawsIn, raterOf, shareOf } from '../bots/lines.ts';
import { networkFor } from '../bots/networks.ts';
import { optionsIn } from '../bots/options.ts';
import { positionIn } from '../bots/position.ts';
import { pairsIn, stocksIn } from '../bots/stock.ts';
import { type AbraCard, EFFECTS, PILES, type Pile } from '../engine/cards.ts';
import { biggestDiploma, failureOf, holdingAfter, markWith } from '../engine/marking.ts';
import { drawOdds, fateOf, reachesNewDiploma } from '../engine/odds.ts';
import type { AbraView } from '../engine/types.ts';
import { type AbraFacts, GAINS, type Gain, type Keeping, type Likeliest, type Offer, type Prospect } from './facts.ts';

const rivalsIn = (view: AbraView, seat: Seat) =>
  [...view.apprentices.entries()].filter(([rival, { status }]) => rival !== seat && status === 'in');

/** The best total that a rival is sure of. While anyone plays on, a rival's feather may yet be stolen. */
function bestRivalTotal(view: AbraView, seat: Seat, endsExam: boolean): number {
  const totals = view.apprentices.map((rival, rivalSeat) => {
    const mark = markWith(view, rivalSeat, rival.diploma);
    return itemAt(view.scores, rivalSeat) + mark.total - (endsExam ? 0 : mark.feather);
  });
  return Math.max(...totals.filter((_, rivalSeat) => rivalSeat !== seat));
}

/** What would follow if the seat took this diploma now. */
function taking(view: AbraView, seat: Seat, diploma: number) {
  const points = markWith(view, seat, diploma).total;
  const [rivals, diplomasLeft] = [rivalsIn(view, seat), view.diplomas.filter((other) => other !== diploma)];
  const stranded = rivals.filter(([, rival]) => failureOf(rival, diplomasLeft)).length;
  const endsExam = stranded === rivals.length;
  const total = itemAt(view.scores, seat) + points;
  return { diploma, points, total, rivalTotal: bestRivalTotal(view, seat, endsExam), endsExam, stranded };
}

function gainsOf(view: AbraView, seat: Seat, card: AbraCard): Record<Gain, number> {
  const { rabbits, cats, wool, potions, feather } = EFFECTS[card];
  const diploma = reachesNewDiploma(view, seat, card) ? itemAt(view.apprentices, seat).rabbits + rabbits : 0;
  const taken = diploma > 0 ? taking(view, seat, diploma) : null;
  const isAhead = taken !== null && taken.total >= view.options.goal && taken.total > taken.rivalTotal;
  const safe = Number(fateOf(view, seat, card) !== 'fail');
  return {
    safe,
    win: Number(isAhead && taken.endsExam),
    catchUp: Number(taken !== null && taken.rivalTotal >= view.options.goal && taken.total >= taken.rivalTotal),
    diploma,
    feather: safe * Number(feather && view.feather !== seat),
    wool,
    potion: potions,
    rabbits: safe * rabbits,
    noCat: Number(cats === 0),
    cat: safe * Number(cats > 0),
  };
}

function mostOf(one: Prospect['gains'], other: Prospect['gains']): Prospect['gains'] {
  const most = { ...one };
  for (const gain of GAINS) most[gain] = Math.max(one[gain], other[gain]);
  return most;
}

/** The cards that a move may show, in the order of the search's outcomes. */
function cardsShownBy(view: AbraView, action: 'draw' | 'potion', pile: Pile) {
  const stock = itemAt(stocksIn(view), PILES.indexOf(pile));
  return action === 'potion'
    ? pairsIn(stock).map(({ one, other, chance }) => ({ cards: [one.card, other.card], chance }))
    : drawsIn(stock, false, view.options).map(({ card, chance }) => ({ cards: [card], chance }));
}

function prospectsOf(
  view: AbraView,
  move: string,
  shown: readonly { cards: AbraCard[]; chance: number }[],
): Prospect[] {
  const [seat, players] = [seatToMove(view), view.scores.length];
  const options = optionsIn(view, raterOf(networkFor(players), view), positionIn(view, seat, stocksIn(view)), seat);
  const outcomes = options.find((option) => option.move === move)?.outcomes ?? [];
  return shown.map(({ cards, chance }, index) => ({
    chance,
    worth: shareOf(itemAt(outcomes, index).rated, seat),
    gains: cards.map((card) => gainsOf(view, seat, card)).reduce(mostOf),
  }));
}

function likeliestIn(view: AbraView, seat: Seat): Likeliest {
  const piles = PILES.filter((pile) => view.piles[pile].length > 0).map((pile) => {
    const reaching = itemAt(stocksIn(view), PILES.indexOf(pile))
      .draws.map(({ card, chance }) => ({ chance, diploma: gainsOf(view, seat, card).diploma }))
      .filter(({ chance, diploma }) => chance > 0 && diploma > 0);
    return {
      pile,
      chance: sum(reaching.map(({ chance }) => chance)),
      risk: drawOdds(view, seat, pile).fail,
      biggest: Math.max(0, ...reaching.map(({ diploma }) => diploma)),
    };
  });
  return bestOf(piles, ({ chance }) => chance);
}

function potionRisk(view: AbraView, seat: Seat): number | null {
  const piles = PILES.filter((pile) => view.piles[pile].length >= 2);
  if (itemAt(view.apprentices, seat).potions === 0 || piles.length === 0) return null;
  const riskAt = (pile: Pile) =>
    cardsShownBy(view, 'potion', pile)
      .filter(({ cards }) => cards.every((card) => fateOf(view, seat, card) === 'fail'))
      .reduce((risk, { chance }) => risk + chance, 0);
  return Math.min(...piles.map(riskAt));
}

function offerIn(view: AbraView, seat: Seat, action: Offer['action']): Offer {
  const taken = taking(view, seat, itemAt(view.apprentices, seat).rabbits);
  const threats = rivalsIn(view, seat).flatMap(([rival, { rabbits }]) =>
    view.diplomas.filter((diploma) => {
      const total = itemAt(view.scores, rival) + markWith(view, rival, diploma).total;
      return diploma !== taken.diploma && diploma >= rabbits && total >= view.options.goal && total > taken.total;
    }),
  );
  const riskAt = (pile: Pile) => drawOdds(view, seat, pile).fail;
  const stocked = PILES.filter((pile) => view.piles[pile].length > 0);
  const safest = bestOf(stocked, (pile) => -riskAt(pile));
  return {
    action,
    options: view.options,
    ...taken,
    threat: threats.length > 0 ? Math.min(...threats) : null,
    top: biggestDiploma(view.diplomas),
    safest,
    risk: riskAt(safest),
    potionRisk: potionRisk(view, seat),
    safeTops: rivalsIn(view, seat).length > 0 ? safeTops(view, seat) : null,
  };
}

function leftFor(view: AbraView, seat: Seat, card: AbraCard, left: AbraCard): Keeping['leftFor'] {
  if (rivalsIn(view, seat).length > 0) return 'rival';
  const holding = holdingAfter(itemAt(view.apprentices, seat), card);
  return failureOf(holding, view.diplomas) || failureOf(holdingAfter(holding, left), view.diplomas) ? null : 'self';
}

export function factsOf(view: AbraView, text: string): AbraFacts {
  const [seat, move] = [seatToMove(view), readMove(text)];
  const table = { options: view.options, rivalTotal: bestRivalTotal(view, seat, rivalsIn(view, seat).length === 0) };
  switch (move.action) {
    case 'draw':
    case 'potion': {
      const prospects = prospectsOf(view, text, cardsShownBy(view, move.action, move.pile));
      return { ...move, known: view.knownTops[move.pile], likeliest: likeliestIn(view, seat), prospects, ...table };
    }
    case 'keep': {
      const { cards } = potionShows(view);
      const [card, left] = [itemAt(cards, move.depth), itemAt(cards, 1 - move.depth)];
      const prospects = prospectsOf(view, text, [{ cards: [card], chance: 1 }]);
      return { action: 'keep', card, left, leftFor: leftFor(view, seat, card, left), prospects, ...table };
    }
    default:
      return offerIn(view, seat, move.action);
  }
}
