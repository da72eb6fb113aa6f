import type { GameId, Seat } from '../../core/rules.ts';
import { CUP_PLACES } from '../../protocol/cup.ts';
import { IDLE_MS } from '../../protocol/table.ts';
import type { CommandContext, CommandResult } from './command-context.ts';
import { withCupMovedOn } from './cup.ts';
import { withoutSpareBots } from './cup-seats.ts';
import type { Setup, StoredSeat } from './entries.ts';
import { chooseGame } from './lobby-commands.ts';
import { hasCompany, hasLeft, hostOf, isAway, started, unseat, withSeat } from './seats.ts';
import { turnStart } from './turn.ts';

// What is asked of a match under way, and the ways on from one that is over.

/** The host may hand over anyone's seat, and anyone the host's. */
export function giveToBot(setup: Setup, seatId: number, isHost: boolean, { turn, now }: CommandContext): CommandResult {
  if (!isHost && hostOf(setup)?.id !== seatId) return 'not-host';
  const startedAt = turn && setup.seats[turn.seat]?.id === seatId ? turnStart(setup, turn) : null;
  return startedAt !== null && now >= startedAt + IDLE_MS ? withSeat(setup, seatId, { standIn: 'time' }) : 'not-idle';
}

/** Whoever is to act gets a whole clock afterwards. */
export function pause(setup: Setup, isPaused: boolean, { turn, now }: CommandContext): CommandResult {
  if (!turn) return 'not-started';
  return isPaused === (setup.isPaused === true) ? setup : { ...setup, isPaused: isPaused || undefined, resumedAt: now };
}

export function returnToLobby(setup: Setup, winners: readonly Seat[], now: number): Setup {
  const isPublic = setup.kind === 'public';
  const seats = setup.seats.map((seat, index) => ({
    ...seat,
    wins: seat.wins + (winners.includes(index) ? 1 : 0),
    isUndecided: isPublic || undefined,
    waits: undefined,
  }));
  if (setup.kind !== 'fixed') seats.push(...seats.splice(0, 1));
  const goes = (seat: StoredSeat) => hasLeft(seat) || (isPublic && (seat.holder === null || isAway(seat)));
  const lobby = unseat(
    { ...withCupMovedOn(setup), seats, isInLobby: true, isPaused: undefined, gatheredAt: now },
    goes,
    'left',
  );
  return lobby.cup ? { ...lobby, seats: withoutSpareBots(lobby.seats, CUP_PLACES) } : lobby;
}

export function rematch(setup: Setup, game: GameId, { turn, winners, now }: CommandContext): CommandResult {
  if (setup.isInLobby || turn) return 'not-over';
  const lobby = returnToLobby(setup, winners, now);
  return lobby.cup?.alternates ? lobby : chooseGame(lobby, game);
}

/** Straight from a match's results. If too few are left, the table stops in its lobby, where a bot can be added. */
export function startNextOfCup(setup: Setup, { winners, now }: CommandContext): Setup {
  const lobby = returnToLobby(setup, winners, now);
  return hasCompany(lobby) ? started(lobby) : lobby;
}

/** A stranger asks for another match, and only for themselves. */
export function playAgain(setup: Setup, { id }: StoredSeat, game: GameId, context: CommandContext): CommandResult {
  const lobby = setup.isInLobby ? setup : rematch(setup, game, context);
  if (typeof lobby === 'string' || !lobby.seats.some((seat) => seat.id === id && seat.isUndecided)) return lobby;
  return withSeat({ ...lobby, gatheredAt: context.now }, id, { isUndecided: undefined });
}
