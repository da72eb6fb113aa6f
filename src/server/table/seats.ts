import { RIVALS } from '../../core/characters.ts';
import { MIN_PLAYERS } from '../../core/checks.ts';
import { itemAt } from '../../core/lists.ts';
import { comparableName, type Level, type PlayerKind } from '../../core/players.ts';
import type { GameId } from '../../core/rules.ts';
import { GAMES } from '../../games/registry.ts';
import type { Person, TableKind, TableOptions, Unseating } from '../../protocol/table.ts';
import { BOT_NAMES, STRANGER_NAMES } from '../../text/names.ts';
import { secureRandom } from '../secrets.ts';
import { seatsForMatch } from './cup-seats.ts';
import type { Setup, StoredSeat } from './entries.ts';

const FIRST_OPTIONS: Readonly<Record<TableKind, TableOptions>> = {
  friends: { turnSeconds: 60, hints: true },
  public: { turnSeconds: 30, hints: false },
  fixed: { turnSeconds: null, hints: true },
};

const PUBLIC_SEATS = 4;

export function maxSeats({ kind, game }: Pick<Setup, 'kind' | 'game'>): number {
  const { maxPlayers } = GAMES[game].engine;
  return kind === 'public' ? Math.min(PUBLIC_SEATS, maxPlayers) : maxPlayers;
}

export function emptySetup(kind: TableKind, game: GameId, now: number): Setup {
  return {
    kind,
    game,
    isInLobby: true,
    matchNumber: 0,
    seats: [],
    nextSeatId: 0,
    options: FIRST_OPTIONS[kind],
    watchers: {},
    gatheredAt: now,
    resumedAt: now,
  };
}

export const VACANT = {
  name: '',
  face: undefined,
  holder: null,
  via: null,
  since: 0,
  standIn: null,
  backAt: 0,
  wins: 0,
  pass: undefined,
};

/** Every entry repeats them. */
const FORMER_KEPT = 12;

export const isVacant = ({ player, holder }: StoredSeat) => player === 'human' && holder === null;
export const isPresent = ({ via }: StoredSeat) => via !== null;
export const isAway = ({ holder, via }: StoredSeat) => holder !== null && via === null;

export const hasLeft = ({ standIn }: StoredSeat) => standIn === 'left';

/** Strangers share no room, so a big screen at their table only watches. */
export const hasStage = ({ kind, stagesVia = [], isStageLate }: Setup) =>
  kind !== 'public' && stagesVia.length > 0 && !isStageLate;

export const seatOf = ({ seats }: Setup, holder: string) => seats.find((seat) => seat.holder === holder);
export const formerOf = ({ former }: Setup, holder: string) => former?.find((seat) => seat.holder === holder);

const peopleByArrival = ({ kind, seats }: Setup) =>
  kind === 'public' ? [] : seats.filter(({ holder }) => holder !== null).sort((first, second) => first.id - second.id);

/** The earliest arrival who has not left or been long away. So the role passes on by itself, and returns with its owner. */
export function hostOf(setup: Setup): StoredSeat | undefined {
  const people = peopleByArrival(setup);
  const isThere = (seat: StoredSeat) => seat.standIn === null || (seat.standIn === 'time' && isPresent(seat));
  return people.find(isThere) ?? people.find(isPresent) ?? people[0];
}

/** A host who is out of time may have walked away from an open tab, so the next person can act until they are back. */
export function deputyOf(setup: Setup): StoredSeat | undefined {
  return hostOf(setup)?.standIn === 'time' ? peopleByArrival(setup).find(({ standIn }) => standIn === null) : undefined;
}

export function withSeat(setup: Setup, id: number, change: Partial<StoredSeat>): Setup {
  return { ...setup, seats: setup.seats.map((seat) => (seat.id === id ? { ...seat, ...change } : seat)) };
}

export function keepSeats(setup: Setup, isKept: (seat: StoredSeat) => boolean): Setup {
  return { ...setup, seats: setup.seats.filter(isKept) };
}

export function withoutFormer(setup: Setup, holder: string | null): Setup {
  return { ...setup, former: (setup.former ?? []).filter((seat) => seat.holder !== holder) };
}

export function withFormer(setup: Setup, { id, name, face, holder, wins }: StoredSeat, why: Unseating): Setup {
  if (holder === null) return setup;
  const { former = [] } = withoutFormer(setup, holder);
  return { ...setup, former: [...former, { id, name, face, holder, wins, why }].slice(-FORMER_KEPT) };
}

/** Takes those seats away. A fixed table keeps the place for the next person. */
export function unseat(setup: Setup, goes: (seat: StoredSeat) => boolean, why: Unseating): Setup {
  const table = setup.seats.filter(goes).reduce((noted, seat) => withFormer(noted, seat, why), setup);
  if (setup.kind !== 'fixed') return keepSeats(table, (seat) => !goes(seat));
  return { ...table, seats: setup.seats.map((seat) => (goes(seat) ? { ...seat, ...VACANT } : seat)) };
}

function pickUnused<Item>(items: readonly Item[], isUsed: (item: Item) => boolean): Item {
  const unused = items.filter((item) => !isUsed(item));
  return itemAt(unused, Math.floor(secureRandom() * unused.length));
}

export const hasName = (seats: readonly StoredSeat[], name: string) =>
  seats.some((seat) => comparableName(seat.name) === comparableName(name));

export function strangerName(setup: Setup): string {
  return pickUnused(STRANGER_NAMES, (name) => hasName(setup.seats, name));
}

function botPerson({ seats }: Setup, level: Level): Person {
  const face = pickUnused(RIVALS[level], (rival) => hasName(seats, BOT_NAMES[rival]));
  return { name: BOT_NAMES[face], face };
}

/** Adds a bot, or a vacant seat for a person. */
export function addSeat(setup: Setup, player: PlayerKind): Setup {
  const seat = { ...VACANT, ...(player === 'human' ? {} : botPerson(setup, player)), id: setup.nextSeatId, player };
  return { ...setup, seats: [...setup.seats, seat], nextSeatId: setup.nextSeatId + 1 };
}

export function takenBack(setup: Setup, seat: StoredSeat, now: number): Setup {
  return seat.standIn === null ? setup : withSeat(setup, seat.id, { standIn: null, backAt: now });
}

/** Whether a seat would be dealt in if the match began now, and the game had room. */
export const isDealtIn = ({ kind }: Setup, seat: StoredSeat) =>
  kind === 'fixed' || !(hasLeft(seat) || seat.isUndecided || (kind === 'public' && isAway(seat)));

export const hasCompany = (setup: Setup) => setup.seats.filter((seat) => isDealtIn(setup, seat)).length >= MIN_PLAYERS;

/** The table deals the cards when it sees the match's number go up. */
export function started(setup: Setup): Setup {
  const table = unseat(setup, (seat) => !isDealtIn(setup, seat), 'left');
  const seats = seatsForMatch(table).map((seat) => (seat.standIn === 'time' ? { ...seat, standIn: null } : seat));
  return {
    ...table,
    seats,
    isInLobby: false,
    lesson: undefined,
    isCutShort: undefined,
    matchNumber: setup.matchNumber + 1,
  };
}
