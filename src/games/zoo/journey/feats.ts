import { hasWon } from '../../../core/journey.ts';
import { itemAt, withoutOne } from '../../../core/lists.ts';
import type { Seat } from '../../../core/rules.ts';
import { FACES, type ZooCard } from '../engine/cards.ts';
import { finalTally } from '../engine/counting.ts';
import { checkedBids, honestyOf } from '../engine/ledger.ts';
import { type Round, roundsOf, type ZooPlayed } from './rounds.ts';

type Feat = (played: ZooPlayed) => boolean;

function inRounds(times: number, holds: (round: Round, seat: Seat) => boolean): Feat {
  return (played) => roundsOf(played).filter((round) => holds(round, played.seat)).length >= times;
}

const inARound = (holds: (round: Round, seat: Seat) => boolean) => inRounds(1, holds);

const hasWonCall = ({ hasCaught, hasHeld }: Round) => hasCaught || hasHeld;

/** The seat won the call, and would have lost it without a card of this kind that it played. */
function wonBy(isKind: (card: ZooCard) => boolean): Feat {
  return inARound((round, seat) => {
    const { options, pile, bid, count } = round;
    const cards = pile.map(({ card }) => card);
    const isTrueWithout = (card: ZooCard) =>
      finalTally(withoutOne(cards, card), bid.animal, options).count >= bid.count;
    const turnsCall = (card: ZooCard) => isKind(card) && isTrueWithout(card) !== count >= bid.count;
    return hasWonCall(round) && pile.some((played) => played.seat === seat && turnsCall(played.card));
  });
}

const hasBluffed = (round: Round, seat: Seat) =>
  checkedBids(round, round.options).some((bid) => bid.seat === seat && !bid.wasTrue);

function staysClean(length: number): Feat {
  return (played) => {
    const rounds = roundsOf(played);
    const isCleanFrom = (start: number) => rounds.slice(start, start + length).every(({ hasLost }) => !hasLost);
    return rounds.some((_, start) => start + length <= rounds.length && isCleanFrom(start));
  };
}

const endsWithAtMost = (cards: number) => (played: ZooPlayed) => itemAt(played.view.scores, played.seat) <= cards;

/** What each asks is in locales/en/zoo-screens.pot. */
export const zooFeats = {
  catchOne: inARound(({ hasCaught }) => hasCaught),
  bluffOne: ({ view, seat }) => honestyOf(view, seat).escaped >= 1,
  holdOne: inARound(({ hasHeld }) => hasHeld),
  catchTwo: inRounds(2, ({ hasCaught }) => hasCaught),
  catchElephants: inARound(({ hasCaught, bid }) => hasCaught && bid.animal === 'elephant'),
  wild: wonBy((card) => FACES[card].kind === 'wild'),
  holdSeven: inARound(({ hasHeld, bid }) => hasHeld && bid.count >= 7),
  exact: inARound(({ hasHeld, bid, count }) => hasHeld && count === bid.count),
  catchDeck: inRounds(2, ({ hasCaught, bid }) => hasCaught && bid.from === 'deck'),
  cleanFour: staysClean(4),
  allSame: wonBy((card) => card === 'unify-species'),
  bluffThree: ({ view, seat }) => honestyOf(view, seat).escaped >= 3,
  sureCalls(played) {
    const calls = roundsOf(played).filter(({ caller }) => caller === played.seat);
    return calls.length >= 2 && calls.every(({ hasCaught }) => hasCaught);
  },
  bigPile: inARound((round) => hasWonCall(round) && round.pile.length >= 8),
  jumpTrap: inARound(({ hasHeld, bid, bids }) => hasHeld && bid.count > (bids.at(-2)?.count ?? 0) + 1),
  allOnes: wonBy((card) => card === 'unify-count'),
  bareTrap: inARound(({ hasHeld, bid }) => hasHeld && bid.from === null),
  fewCards: endsWithAtMost(6),
  bluffThenCatch: inARound((round, seat) => round.hasCaught && hasBluffed(round, seat)),
  ban: wonBy((card) => card === 'ban'),
  holdTwice: inRounds(2, ({ hasHeld }) => hasHeld),
  comeback: (played) => hasWon(played) && itemAt(played.view.scores, played.seat) > 0,
  neverCaught({ view, seat }) {
    const { bluffs, escaped } = honestyOf(view, seat);
    return bluffs >= 2 && escaped === bluffs;
  },
  spotless: endsWithAtMost(0),
} satisfies Record<string, Feat>;

export type ZooFeat = keyof typeof zooFeats;
