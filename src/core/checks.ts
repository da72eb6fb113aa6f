import type { Seat, StartOptions } from './rules.ts';

export const MIN_PLAYERS = 2;
export const MAX_SEED = 2 ** 32 - 1;

function textOf(value: unknown): string {
  if (typeof value === 'string') return value;
  try {
    return JSON.stringify(value) ?? 'nothing';
  } catch {
    // It is nested too deeply, or is no JSON at all.
    return `an unreadable ${typeof value}`;
  }
}

/** Quotes someone else's text on one short line. */
export function quote(value: unknown): string {
  const text = textOf(value);
  return JSON.stringify(text.length > 40 ? `${text.slice(0, 40)}…` : text);
}

export class IllegalMove extends Error {
  override readonly name = 'IllegalMove';
  readonly reason: string;

  constructor(move: unknown, reason: string) {
    super(`${quote(move)} is illegal: ${reason}.`);
    this.reason = reason;
  }
}

export class BadDeal extends Error {
  override readonly name = 'BadDeal';
  readonly reason: string;

  constructor(reason: string) {
    super(`The deal is wrong: ${reason}.`);
    this.reason = reason;
  }
}

export function isSeed(value: unknown): value is number {
  return typeof value === 'number' && Number.isInteger(value) && value >= 0 && value <= MAX_SEED;
}

export function checkStart({ players, seed }: StartOptions, maxPlayers: number): void {
  if (!Number.isInteger(players) || players < MIN_PLAYERS || players > maxPlayers) {
    throw new RangeError(`This game takes ${MIN_PLAYERS} to ${maxPlayers} players, not ${players}.`);
  }
  if (!isSeed(seed)) throw new RangeError(`The seed must be an integer from 0 to ${MAX_SEED}, not ${seed}.`);
}

export function checkSeat(seat: Seat | null, players: number): void {
  if (seat !== null && !(Number.isInteger(seat) && seat >= 0 && seat < players)) {
    throw new RangeError(`There is no seat ${seat} at a table of ${players}.`);
  }
}

/** Returns the cards if they are exactly those of `box`, in any order. */
export function checkCards<Card extends string>(cards: unknown, box: readonly Card[], what: string): Card[] {
  if (!Array.isArray(cards)) throw new BadDeal(`${what} must be a list of ${box.length} cards`);
  if (cards.length !== box.length) throw new BadDeal(`${what} has ${cards.length} cards, not ${box.length}`);
  const left = [...box];
  return cards.map((card: Card) => {
    const index = left.indexOf(card);
    if (index < 0) {
      throw new BadDeal(
        box.includes(card) ? `${what} has too many ${quote(card)}` : `${quote(card)} does not belong in ${what}`,
      );
    }
    left.splice(index, 1);
    return card;
  });
}
