import { CUP_PLACES } from '../../protocol/cup.ts';
import type { Person } from '../../protocol/table.ts';
import { holderOf } from '../secrets.ts';
import type { CommandContext, CommandResult } from './command-context.ts';
import { withPointsMoved } from './cup.ts';
import { hasCupPlace, isWaiting, withoutSpareBots } from './cup-seats.ts';
import type { Setup, StoredSeat } from './entries.ts';
import { distinctPerson } from './names.ts';
import {
  addSeat,
  formerOf,
  isPresent,
  isVacant,
  maxSeats,
  seatOf,
  strangerName,
  takenBack,
  unseat,
  withFormer,
  withoutFormer,
  withSeat,
} from './seats.ts';

// How a person takes a seat, and gives it up.

/** A bot makes room for a person at a cup, though it first finishes any match that it is in. */
function withCupPlace(setup: Setup): Setup {
  if (!hasCupPlace(setup)) return setup;
  const table = addSeat(setup, 'human');
  const place = { missedMatch: setup.matchNumber, waits: setup.isInLobby ? undefined : ('late' as const) };
  const seats = setup.isInLobby ? withoutSpareBots(table.seats, CUP_PLACES) : table.seats;
  return withSeat({ ...table, seats }, setup.nextSeatId, place);
}

function withPlace(setup: Setup): Setup {
  if (setup.cup) return withCupPlace(setup);
  return setup.kind !== 'fixed' && setup.seats.length < maxSeats(setup) ? addSeat(setup, 'human') : setup;
}

export function sit(setup: Setup, wanted: Person, { holder, processId, now }: CommandContext): CommandResult {
  if (!setup.isInLobby && !setup.cup) return 'started';
  const former = formerOf(setup, holder);
  if (former ? former.why === 'removed' : setup.isLocked) return 'kept-out';
  const person = distinctPerson(
    setup.kind === 'public' ? { ...wanted, name: strangerName(setup) } : wanted,
    setup.seats,
  );
  if (person === null) return 'bad-name';
  const table = withoutFormer(withPlace(setup), holder);
  const seat = table.seats.find(isVacant);
  if (!seat) return 'table-full';
  const wins = former?.wins ?? 0;
  const kept = former && former.why !== 'moved' ? withPointsMoved(table, former.id, seat.id) : table;
  return withSeat({ ...kept, gatheredAt: now }, seat.id, { ...person, holder, via: processId, since: now, wins });
}

export function rename(setup: Setup, seat: StoredSeat, { name, face = seat.face }: Person): CommandResult {
  if (setup.kind === 'public') return 'not-allowed';
  if (!setup.isInLobby) return 'started';
  const others = setup.seats.filter(({ id }) => id !== seat.id);
  const person = distinctPerson({ name, face }, others);
  return person === null ? 'bad-name' : withSeat(setup, seat.id, person);
}

/** Only the seat's own holder can have offered it, so nobody else, not even the host, can get at its hand. */
export function takeSeat(setup: Setup, pass: string, { holder, processId, now }: CommandContext): CommandResult {
  const hash = holderOf(pass);
  const seat = setup.seats.find((offered) => offered.pass?.hash === hash && now < offered.pass.until);
  if (!seat) return 'wrong-pass';
  const own = seatOf(setup, holder);
  if (own) return own === seat ? setup : 'has-seat';
  const resumed = setup.seats.some(isPresent) ? setup : { ...setup, resumedAt: now };
  const table = withFormer(withoutFormer(takenBack(resumed, seat, now), holder), { ...seat, wins: 0 }, 'moved');
  return withSeat(table, seat.id, { holder, via: processId, since: now, pass: undefined });
}

/** Until the table next starts or returns to its lobby, a seat that has been left can be taken back. */
export function leave(setup: Setup, seat: StoredSeat, { keepsPlace }: { keepsPlace: boolean }): Setup {
  if ((setup.isInLobby || isWaiting(seat)) && !keepsPlace) return unseat(setup, ({ id }) => id === seat.id, 'left');
  return withSeat(setup, seat.id, { standIn: 'left' });
}
