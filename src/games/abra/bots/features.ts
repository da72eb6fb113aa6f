import type { Seat } from '../../../core/rules.ts';
import { CARDS, DIPLOMAS, MAX_PLAYERS } from '../engine/cards.ts';
import type { AbraOptions } from '../engine/options.ts';
import {
  addToHand,
  catsIn,
  type Diplomas,
  type Hand,
  hasFeather,
  pointsOf,
  potionsIn,
  rabbitsIn,
  roomIn,
} from './hand.ts';
import { LEARNED_GOAL } from './horizon.ts';
import { type Outlook, outlookOf } from './outlook.ts';
import { FULL_STOCKS, handAt, isIn, type Position } from './position.ts';
import { type Stock, topOf } from './stock.ts';

/**
 * Takes a position's inputs, each a row of the network's first layer and a value. Two positions put the same number
 * in the same order, so a reader need only look at those that changed. The trained weights depend on this whole file.
 */
export interface InputReader {
  put(row: number, value: number): void;
}

/** Gives each named block its first row, and counts the rows. */
function layOut<Name extends string>(sizes: Record<Name, number>): Record<Name | 'rows', number> {
  const firstRows: Record<string, number> = {};
  let rows = 0;
  for (const [name, size] of Object.entries<number>(sizes)) {
    firstRows[name] = rows;
    rows += size;
  }
  return { ...firstRows, rows } as Record<Name | 'rows', number>;
}

const PILE_CARDS = FULL_STOCKS.flatMap(({ draws }, pile) =>
  draws.map(({ card, copies }) => ({ pile, kind: CARDS.indexOf(card), copies })),
);
const LOWEST_TOLD_APART = 6;
const HIGHEST_TOLD_APART = LEARNED_GOAL + 3;
const TOTALS = HIGHEST_TOLD_APART - LOWEST_TOLD_APART + 1;

const TABLE = layOut({
  players: MAX_PLAYERS - 1,
  opener: MAX_PLAYERS,
  time: 2,
  diplomasGone: 2 * DIPLOMAS.day.length,
  cardsGone: PILE_CARDS.length,
});

const SEAT = layOut({
  rabbits: 9 + 12,
  passedOrFailed: 2,
  roomAndPotions: 4 * 3,
  diplomasAhead: 16,
  feather: 2,
  totalInExam: TOTALS,
  totalOutside: TOTALS,
  secured: 1,
  cats: 1,
  expected: 1,
  expectedIfPassing: 1,
  passChance: 1,
});

export const rowCount = (players: number) => TABLE.rows + players * SEAT.rows;
export const inputCount = (players: number) => 3 + DIPLOMAS.day.length + PILE_CARDS.length + players * 10;

/** A lone player's prospects with full piles, for each set of diplomas met so far, with and without lucky cats. */
const outlooks = new Map<number, { readonly points: Outlook; readonly passing: Outlook }>();

function outlooksFor(diplomas: Diplomas, options: AbraOptions) {
  const key = 2 * diplomas + Number(options.luckyCats);
  const known = outlooks.get(key);
  if (known) return known;
  const found = {
    points: outlookOf(FULL_STOCKS, diplomas, (hand) => pointsOf(hand, options)),
    passing: outlookOf(FULL_STOCKS, diplomas, () => 1),
  };
  outlooks.set(key, found);
  return found;
}

/** The outlook after one more card from the best of the piles as they really are. */
function afterBestDraw(hand: Hand, stocks: readonly Stock[], outlook: Outlook): number {
  let best = 0;
  for (const { draws } of stocks) {
    let mean = 0;
    for (const { gain, share } of draws) mean += share * outlook(addToHand(hand, gain));
    if (mean > best) best = mean;
  }
  return best;
}

/** The same with the tops face up. After the deal, only the pile last drawn from can have a top still to be seen. */
function afterBestTop(hand: Hand, stocks: readonly Stock[], outlook: Outlook): number {
  let best = 0;
  let hidden: Stock | undefined;
  for (const stock of stocks) {
    const top = topOf(stock);
    if (top) best = Math.max(best, outlook(addToHand(hand, top.gain)));
    else if (stock.size > 0) hidden = stock;
  }
  if (!hidden) return best;
  let mean = 0;
  for (const { gain, share } of hidden.draws) mean += share * Math.max(best, outlook(addToHand(hand, gain)));
  return mean;
}

const totalRow = (total: number) =>
  Math.min(Math.max(total, LOWEST_TOLD_APART), HIGHEST_TOLD_APART) - LOWEST_TOLD_APART;
const scaled = (points: number) => (points - 14) / 8;

function putSeat(reader: InputReader, first: number, position: Position, seat: Seat, headStart: number): void {
  const { exam, stocks, diplomas } = position;
  const { options } = exam;
  const hand = handAt(position, seat);
  const score = (exam.scores[seat] ?? 0) + headStart;
  const rabbits = rabbitsIn(hand);
  const inExam = isIn(position, seat);
  const { points, passing } = outlooksFor(diplomas, options);
  const afterBestCard = options.openTops && stocks !== FULL_STOCKS ? afterBestTop : afterBestDraw;
  const expected = inExam ? afterBestCard(hand, stocks, points) : pointsOf(hand, options);
  const passChance = inExam ? afterBestCard(hand, stocks, passing) : 0;
  const total = score + pointsOf(hand, options);
  const onlyInExam = Number(inExam);

  if (inExam) {
    reader.put(first + SEAT.rabbits + (exam.time === 'day' ? 0 : 9) + rabbits, 1);
    reader.put(first + SEAT.totalInExam + totalRow(total - rabbits), 1);
  } else {
    reader.put(first + SEAT.passedOrFailed + Number(rabbits === 0), 1);
    reader.put(first + SEAT.totalOutside + totalRow(total), 1);
  }
  reader.put(first + SEAT.roomAndPotions + 3 * Math.min(roomIn(hand), 3) + Math.min(potionsIn(hand), 2), onlyInExam);
  reader.put(first + SEAT.diplomasAhead + ((diplomas >> rabbits) & 15), onlyInExam);
  reader.put(first + SEAT.feather + onlyInExam, Number(hasFeather(hand)));
  reader.put(first + SEAT.secured, scaled(inExam ? score : total));
  reader.put(first + SEAT.cats, (onlyInExam * catsIn(hand)) / 2);
  reader.put(first + SEAT.expected, scaled(score + expected));
  reader.put(first + SEAT.expectedIfPassing, scaled(score + (passChance > 0 ? expected / passChance : expected)));
  reader.put(first + SEAT.passChance, 2 * passChance);
}

/** Describes a position from the side of the player who has just moved. */
export function putInputs(reader: InputReader, position: Position, headStart: number): void {
  const { exam, stocks, diplomas, hands, last } = position;
  const players = hands.length;
  const night = Number(exam.time === 'night');
  reader.put(TABLE.players + players - 2, 1);
  reader.put(TABLE.opener + ((exam.opener + players - last) % players), 1);
  reader.put(TABLE.time + night, 1);

  let row = TABLE.diplomasGone + night * DIPLOMAS.day.length;
  for (const diploma of DIPLOMAS[exam.time]) reader.put(row++, 1 - ((diplomas >> diploma) & 1));
  row = TABLE.cardsGone;
  for (const { pile, kind, copies } of PILE_CARDS) reader.put(row++, (copies - (stocks[pile]?.copies[kind] ?? 0)) / 2);
  for (let after = 0; after < players; after++) {
    putSeat(reader, TABLE.rows + after * SEAT.rows, position, (last + after) % players, headStart);
  }
}
