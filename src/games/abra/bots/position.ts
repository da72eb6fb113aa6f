import { itemAt, repeat, replaceAt } from '../../../core/lists.ts';
import type { Seat } from '../../../core/rules.ts';
import { BOX, DIPLOMAS, PILES, type Time } from '../engine/cards.ts';
import { type AbraOptions, startingPotions, timeOf } from '../engine/options.ts';
import type { AbraView } from '../engine/types.ts';
import {
  addToHand,
  type Diplomas,
  FEATHER,
  fails,
  type Hand,
  handOf,
  hasFeather,
  POTION,
  packDiplomas,
  pointsOf,
  rabbitsIn,
} from './hand.ts';
import { type Stock, stockOf } from './stock.ts';

/** A set of seats: bit 0 is seat 0. */
type Seats = number;

/** What stays the same throughout an exam. */
interface Exam {
  readonly options: AbraOptions;
  readonly number: number;
  readonly time: Time;
  readonly opener: Seat;
  readonly scores: readonly number[];
}

/** The game without its history or the order of its cards, cheap enough for a search to make by the million. */
export interface Position {
  readonly exam: Exam;
  readonly stocks: readonly Stock[];
  readonly diplomas: Diplomas;
  /** A failed player's hand is empty, so every hand outside the exam is worth its points. */
  readonly hands: readonly Hand[];
  /** Empty only when the game is over, since any other exam's end leads straight to the next deal. */
  readonly inExam: Seats;
  /** Whose turn it has just been. */
  readonly last: Seat;
}

export const FULL_STOCKS = PILES.map((pile) => stockOf(BOX[pile]));

export const isIn = ({ inExam }: Position, seat: Seat) => ((inExam >> seat) & 1) === 1;
export const isOver = ({ inExam }: Position) => inExam === 0;
export const handAt = ({ hands }: Position, seat: Seat) => hands[seat] ?? 0;

export function nextToMove(position: Position): Seat {
  let seat = position.last;
  do seat = (seat + 1) % position.hands.length;
  while (!isIn(position, seat));
  return seat;
}

export function dealt(exam: Exam): Position {
  const players = exam.scores.length;
  return {
    exam,
    stocks: FULL_STOCKS,
    diplomas: packDiplomas(DIPLOMAS[exam.time]),
    hands: repeat(startingPotions(exam.options) * POTION, players),
    inExam: (1 << players) - 1,
    last: (exam.opener + players - 1) % players,
  };
}

export function examOf(options: AbraOptions, number: number, scores: readonly number[]): Exam {
  return { options, number, time: timeOf(options, number), opener: (number - 1) % scores.length, scores };
}

/** The position in a view that has a seat to act. Halfway through a move, a failure that is still to be shown counts. */
export function positionIn(view: AbraView, toAct: Seat, stocks: readonly Stock[]): Position {
  const players = view.scores.length;
  const diplomas = packDiplomas(view.diplomas);
  let inExam = 0;
  const hands = view.apprentices.map(({ status }, seat) => {
    const hand = handOf(view, seat);
    if (status === 'passed') return hand;
    if (status === 'failed' || fails(hand, diplomas)) return 0;
    inExam |= 1 << seat;
    return hand;
  });
  // Between a card and its diploma, the turn is still that seat's.
  const last = view.phase === 'validating' ? toAct : (toAct + players - 1) % players;
  return closeIfEmpty({ exam: examOf(view.options, view.exam, view.scores), stocks, diplomas, hands, inExam, last });
}

export function totalsAtEnd({ exam, hands }: Position): number[] {
  return hands.map((hand, seat) => itemAt(exam.scores, seat) + pointsOf(hand, exam.options));
}

function closeIfEmpty(position: Position): Position {
  if (position.inExam !== 0) return position;
  const scores = totalsAtEnd(position);
  const { options, number } = position.exam;
  return Math.max(...scores) >= options.goal ? position : dealt(examOf(options, number + 1, scores));
}

/** `seat` gets a card that adds `gain` to its hand, and leaves `rest` as that pile. */
export function afterCard(position: Position, seat: Seat, pile: number, gain: Hand, rest: Stock): Position {
  const { exam, diplomas } = position;
  const hands = hasFeather(gain) ? position.hands.map((hand) => hand & ~FEATHER) : position.hands.slice();
  const hand = addToHand(handAt(position, seat), gain);
  const failed = fails(hand, diplomas);
  hands[seat] = failed ? 0 : hand;
  const inExam = failed ? position.inExam & ~(1 << seat) : position.inExam;
  return closeIfEmpty({ exam, stocks: replaceAt(position.stocks, pile, rest), diplomas, hands, inExam, last: seat });
}

export function afterSpendingPotion(position: Position, seat: Seat): Position {
  const { exam, stocks, diplomas, hands, inExam, last } = position;
  return { exam, stocks, diplomas, hands: replaceAt(hands, seat, handAt(position, seat) - POTION), inExam, last };
}

export function afterTaking(position: Position, seat: Seat): Position {
  const { exam, stocks } = position;
  const diplomas = position.diplomas & ~(1 << rabbitsIn(handAt(position, seat)));
  let inExam = position.inExam & ~(1 << seat);
  const hands = position.hands.map((hand, rival) => {
    if (rival === seat || !isIn(position, rival) || !fails(hand, diplomas)) return hand;
    inExam &= ~(1 << rival);
    return 0;
  });
  return closeIfEmpty({ exam, stocks, diplomas, hands, inExam, last: seat });
}
