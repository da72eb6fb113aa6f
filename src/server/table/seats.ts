import { RIVALS } from '../../core/characters.ts';
import { itemAt } from '../../core/lists.ts';
import type { Level, PlayerKind } from '../../core/players.ts';
import type { GameId } from '../../core/rules.ts';
import type { Person, TableKind, TableOptions } from '../../online/table.ts';
import { BOT_NAMES } from '../../text/en/cast.ts';
import { STRANGER_NAMES } from '../../text/en/strangers.ts';
import { secureRandom } from '../secrets.ts';
import type { Setup, StoredSeat } from './entries.ts';

const FIRST_OPTIONS: Readonly<Record<TableKind, TableOptions>> = {
  friends: { turnSeconds: 60, hints: true },
  public: { turnSeconds: 30, hints: false },
  fixed: { turnSeconds: null, hints: true },
};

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
};

export const isVacant = ({ player, holder }: StoredSeat) => player === 'human' && holder === null;
export const isPresent = ({ via }: StoredSeat) => via !== null;
export const isAway = ({ holder, via }: StoredSeat) => holder !== null && via === null;

export const seatOf = ({ seats }: Setup, holder: string) => seats.find((seat) => seat.holder === holder);

/** The earliest arrival for whom no bot stands in. So the role passes on by itself, and returns with its owner. */
export function hostOf({ kind, seats }: Setup): StoredSeat | undefined {
  if (kind === 'public') return undefined;
  const people = seats.filter(({ holder }) => holder !== null).sort((first, second) => first.id - second.id);
  return people.find(({ standIn }) => standIn === null) ?? people.find(isPresent) ?? people[0];
}

export function withSeat(setup: Setup, id: number, change: Partial<StoredSeat>): Setup {
  return { ...setup, seats: setup.seats.map((seat) => (seat.id === id ? { ...seat, ...change } : seat)) };
}

export function keepSeats(setup: Setup, isKept: (seat: StoredSeat) => boolean): Setup {
  return { ...setup, seats: setup.seats.filter(isKept) };
}

function pickUnused<Item>(items: readonly Item[], isUsed: (item: Item) => boolean): Item {
  const unused = items.filter((item) => !isUsed(item));
  return itemAt(unused, Math.floor(secureRandom() * unused.length));
}

const hasName = ({ seats }: Setup, name: string) => seats.some((seat) => seat.name === name);

export function strangerName(setup: Setup): string {
  return pickUnused(Object.values(STRANGER_NAMES), (name) => hasName(setup, name));
}

function botPerson({ seats }: Setup, level: Level): Person {
  const face = pickUnused(RIVALS[level], (rival) => seats.some((seat) => seat.face === rival && !seat.holder));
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

/** The table deals the cards when it sees the match's number go up. */
export function started(setup: Setup): Setup {
  const seats = setup.seats
    .filter((seat) => setup.kind !== 'public' || !isAway(seat))
    .map((seat) => (seat.standIn === 'time' ? { ...seat, standIn: null } : seat));
  return { ...setup, seats, isInLobby: false, matchNumber: setup.matchNumber + 1 };
}
