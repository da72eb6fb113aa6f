import { MIN_PLAYERS } from '../../core/checks.ts';
import { itemAt } from '../../core/lists.ts';
import { characters, MAX_NAME_LENGTH, MAX_NAME_UNITS } from '../../core/players.ts';
import type { GameId, Seat } from '../../core/rules.ts';
import { GAMES } from '../../games/registry.ts';
import type { Command } from '../../online/protocol.ts';
import type { RefusalCode } from '../../online/refusals.ts';
import type { Person } from '../../online/table.ts';
import type { Setup, StoredSeat } from './entries.ts';
import {
  addSeat,
  hostOf,
  isAway,
  isVacant,
  keepSeats,
  seatOf,
  started,
  strangerName,
  takenBack,
  VACANT,
  withSeat,
} from './seats.ts';

/** Who asks, and what the setup does not tell. */
export interface Asking {
  readonly holder: string;
  readonly processId: string;
  readonly now: number;
  /** Empty until the table's match is over. */
  readonly winners: readonly Seat[];
}

type Result = Setup | RefusalCode;

const PUBLIC_SEATS = 4;
const PUBLIC_SEATS_WITH_BOTS = 3;

export function maxSeats({ kind, game }: Pick<Setup, 'kind' | 'game'>): number {
  const { maxPlayers } = GAMES[game].engine;
  return kind === 'public' ? Math.min(PUBLIC_SEATS, maxPlayers) : maxPlayers;
}

/** Without control characters, and without the marks that would turn the text around a name. */
function tidyName(typed: string): string | null {
  const name = typed
    .replace(/\s+/g, ' ')
    .replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu, '')
    .trim();
  const isVisible = /[^\s\p{Default_Ignorable_Code_Point}\p{M}\u2800]/u.test(name);
  const fits =
    name.length <= MAX_NAME_LENGTH || (name.length <= MAX_NAME_UNITS && characters(name).length <= MAX_NAME_LENGTH);
  return isVisible && fits ? name : null;
}

function sit(setup: Setup, person: Person, { holder, processId, now }: Asking): Result {
  if (!setup.isInLobby) return 'started';
  const name = setup.kind === 'public' ? strangerName(setup) : tidyName(person.name);
  if (name === null) return 'bad-name';
  const hasRoom = setup.kind !== 'fixed' && setup.seats.length < maxSeats(setup);
  const table = hasRoom ? addSeat(setup, 'human') : setup;
  const seat = table.seats.find(isVacant);
  if (!seat) return 'table-full';
  return withSeat({ ...table, gatheredAt: now }, seat.id, {
    name,
    face: person.face,
    holder,
    via: processId,
    since: now,
  });
}

function rename(setup: Setup, seat: StoredSeat, person: Person): Result {
  if (setup.kind === 'public') return 'not-allowed';
  if (!setup.isInLobby) return 'started';
  const name = tidyName(person.name);
  return name === null ? 'bad-name' : withSeat(setup, seat.id, { name, face: person.face ?? seat.face });
}

/** A fixed table keeps the place for the next person. */
function withoutSeats(setup: Setup, leaves: (seat: StoredSeat) => boolean): Setup {
  if (setup.kind !== 'fixed') return keepSeats(setup, (seat) => !leaves(seat));
  return { ...setup, seats: setup.seats.map((seat) => (leaves(seat) ? { ...seat, ...VACANT } : seat)) };
}

/** The last bots make room if the game has fewer seats. */
function chooseGame(setup: Setup, game: GameId): Result {
  const seats = [...setup.seats];
  while (seats.length > maxSeats({ ...setup, game })) {
    const bot = seats.findLastIndex(({ player }) => player !== 'human');
    if (bot < 0 || setup.kind === 'fixed') return 'seat-count';
    seats.splice(bot, 1);
  }
  return { ...setup, game, seats };
}

function rematch(setup: Setup, game: GameId, { winners, now }: Asking): Result {
  if (winners.length === 0) return 'not-over';
  const seats = setup.seats.map((seat, index) => ({ ...seat, wins: seat.wins + (winners.includes(index) ? 1 : 0) }));
  if (setup.kind !== 'fixed') seats.push(...seats.splice(0, 1));
  const leaves = (seat: StoredSeat) =>
    seat.standIn === 'left' || (setup.kind === 'public' && (seat.holder === null || isAway(seat)));
  return chooseGame(withoutSeats({ ...setup, seats, isInLobby: true, gatheredAt: now }, leaves), game);
}

function acceptBots(setup: Setup): Result {
  if (setup.kind !== 'public') return 'not-allowed';
  if (!setup.isInLobby) return 'started';
  let table = started(setup);
  while (table.seats.length < Math.min(PUBLIC_SEATS_WITH_BOTS, maxSeats(table))) table = addSeat(table, 'medium');
  return table;
}

function moveSeat(setup: Setup, seatId: number, to: number): Result {
  const from = setup.seats.findIndex(({ id }) => id === seatId);
  if (from < 0 || to >= setup.seats.length) return 'no-seat';
  const seats = setup.seats.filter(({ id }) => id !== seatId);
  seats.splice(to, 0, itemAt(setup.seats, from));
  return { ...setup, seats };
}

function arrange(setup: Setup, command: Command): Result {
  if (!setup.isInLobby) return 'started';
  switch (command.type) {
    case 'addBot':
      return setup.seats.length < maxSeats(setup) ? addSeat(setup, command.level) : 'table-full';
    case 'moveSeat':
      return moveSeat(setup, command.seatId, command.to);
    case 'removeSeat':
      if (!setup.seats.some(({ id }) => id === command.seatId)) return 'no-seat';
      return withoutSeats(setup, ({ id }) => id === command.seatId);
    case 'setOptions':
      return { ...setup, options: command.options };
    case 'chooseGame':
      return chooseGame(setup, command.game);
    default:
      return setup.seats.length < MIN_PLAYERS ? 'seat-count' : started(setup);
  }
}

/** The setup after a command, or why it is refused. The same object means that there was nothing to change. */
export function obey(setup: Setup, command: Command, asking: Asking): Result {
  const seat = seatOf(setup, asking.holder);
  if (!seat) return command.type === 'sit' ? sit(setup, command, asking) : 'not-seated';
  // Whoever gives a command is back at the table.
  const table = takenBack(setup, seat, asking.now);
  const isHost = hostOf(table)?.id === seat.id;
  switch (command.type) {
    case 'sit':
    case 'back':
      return table;
    case 'rename':
      return rename(table, seat, command);
    case 'leave':
      return table.isInLobby
        ? withoutSeats(table, ({ id }) => id === seat.id)
        : withSeat(table, seat.id, { standIn: 'left' });
    case 'acceptBots':
      return acceptBots(table);
    case 'rematch':
      if (table.kind === 'public') return table.isInLobby ? table : rematch(table, command.game, asking);
      return isHost ? rematch(table, command.game, asking) : 'not-host';
    default:
      if (table.kind !== 'friends') return 'not-allowed';
      return isHost ? arrange(table, command) : 'not-host';
  }
}
