import { GAMES } from '../../games/registry.ts';
import { CUP_PLACES } from '../../protocol/cup.ts';
import type { Setup, StoredSeat } from './entries.ts';

// Who plays each match of a cup. Those who wait stand last among the seats, so an index is still a seat of the match.

const isBot = ({ player }: StoredSeat) => player !== 'human';

export const isWaiting = ({ waits }: StoredSeat) => waits !== undefined;

export const hasCupPlace = ({ seats }: Setup) => seats.filter((seat) => !isBot(seat)).length < CUP_PLACES;

/** Bots first. Then whoever has gone longest without sitting out, and of those the latest to arrive. */
export function sittingOut({ seats, game }: Pick<Setup, 'seats' | 'game'>): StoredSeat[] {
  const inTurn = seats.toSorted(
    (first, second) =>
      Number(isBot(second)) - Number(isBot(first)) ||
      (first.missedMatch ?? 0) - (second.missedMatch ?? 0) ||
      second.id - first.id,
  );
  return inTurn.slice(0, Math.max(0, seats.length - GAMES[game].engine.maxPlayers));
}

/** The seats in the order that the next match is dealt. */
export function seatsForMatch(setup: Setup): StoredSeat[] {
  const out = sittingOut(setup);
  const waiting = out.map((seat): StoredSeat => ({ ...seat, waits: 'turn', missedMatch: setup.matchNumber + 1 }));
  return [...setup.seats.filter((seat) => !out.includes(seat)), ...waiting];
}

/** The last bots give up their seats until no more than so many are left, or only people are. */
export function withoutSpareBots(seats: readonly StoredSeat[], most: number): StoredSeat[] {
  const spare = seats.length > most ? seats.filter(isBot).slice(most - seats.length) : [];
  return seats.filter((seat) => !spare.includes(seat));
}
