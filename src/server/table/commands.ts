import { MIN_PLAYERS } from '../../core/checks.ts';
import { itemAt } from '../../core/lists.ts';
import type { GameId, Seat } from '../../core/rules.ts';
import { GAMES } from '../../games/registry.ts';
import { PASS_MINUTES } from '../../protocol/codes.ts';
import { CUP_PLACES, type CupPlan } from '../../protocol/cup.ts';
import type { Command } from '../../protocol/messages.ts';
import type { RefusalCode } from '../../protocol/refusals.ts';
import { IDLE_MS, type Person } from '../../protocol/table.ts';
import { holderOf } from '../secrets.ts';
import { newCup, withCupMovedOn, withPointsMoved } from './cup.ts';
import { hasCupPlace, isWaiting, withoutSpareBots } from './cup-seats.ts';
import type { FormerSeat, Setup, StoredSeat } from './entries.ts';
import { applyLessonCommand } from './lesson.ts';
import { distinctPerson } from './names.ts';
import {
  addSeat,
  deputyOf,
  formerOf,
  hasLeft,
  hostOf,
  isAway,
  isDealtIn,
  isPresent,
  isVacant,
  seatOf,
  started,
  strangerName,
  takenBack,
  unseat,
  withFormer,
  withoutFormer,
  withSeat,
} from './seats.ts';
import { type Turn, turnStart } from './turn.ts';

/** Who asks, and what the setup does not tell. */
export interface CommandContext {
  readonly holder: string;
  readonly processId: string;
  readonly now: number;
  /** Null unless a match is under way. */
  readonly turn: Turn | null;
  /** The seats that have earned a win in a match that is over. */
  readonly winners: readonly Seat[];
  /** Whether the holder has the table open twice. */
  readonly hasOtherTab: boolean;
}

type Result = Setup | RefusalCode;

const PUBLIC_SEATS = 4;
const PUBLIC_SEATS_WITH_BOTS = 3;

export function maxSeats({ kind, game }: Pick<Setup, 'kind' | 'game'>): number {
  const { maxPlayers } = GAMES[game].engine;
  return kind === 'public' ? Math.min(PUBLIC_SEATS, maxPlayers) : maxPlayers;
}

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

function sit(setup: Setup, wanted: Person, { holder, processId, now }: CommandContext): Result {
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

function rename(setup: Setup, seat: StoredSeat, { name, face = seat.face }: Person): Result {
  if (setup.kind === 'public') return 'not-allowed';
  if (!setup.isInLobby) return 'started';
  const others = setup.seats.filter(({ id }) => id !== seat.id);
  const person = distinctPerson({ name, face }, others);
  return person === null ? 'bad-name' : withSeat(setup, seat.id, person);
}

/** Only the seat's own holder can have offered it, so nobody else, not even the host, can get at its hand. */
function takeSeat(setup: Setup, pass: string, { holder, processId, now }: CommandContext): Result {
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
function leave(setup: Setup, seat: StoredSeat, { keepsPlace }: { keepsPlace: boolean }): Setup {
  if ((setup.isInLobby || isWaiting(seat)) && !keepsPlace) return unseat(setup, ({ id }) => id === seat.id, 'left');
  return withSeat(setup, seat.id, { standIn: 'left' });
}

/** The last bots make room if the game has fewer seats. In a cup they only sit out. */
function chooseGame(setup: Setup, game: GameId): Result {
  const most = setup.cup ? CUP_PLACES : maxSeats({ ...setup, game });
  const seats = setup.kind === 'fixed' ? setup.seats : withoutSpareBots(setup.seats, most);
  return seats.length > most ? 'seat-count' : { ...setup, game, seats };
}

/** A cup that has begun keeps its points, so it must still have a match to play. */
function planCup(setup: Setup, plan: CupPlan | null): Result {
  if (!plan) return chooseGame({ ...setup, cup: undefined }, setup.game);
  const cup = { ...(setup.cup ?? newCup(plan)), ...plan };
  return cup.results.length < cup.length ? { ...setup, cup } : 'not-allowed';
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

function rematch(setup: Setup, game: GameId, { turn, winners, now }: CommandContext): Result {
  if (setup.isInLobby || turn) return 'not-over';
  const lobby = returnToLobby(setup, winners, now);
  return lobby.cup?.alternates ? lobby : chooseGame(lobby, game);
}

const hasCompany = (setup: Setup) => setup.seats.filter((seat) => isDealtIn(setup, seat)).length >= MIN_PLAYERS;

/** Straight from a match's results. If too few are left, the table stops in its lobby, where a bot can be added. */
function startNextOfCup(setup: Setup, { winners, now }: CommandContext): Setup {
  const lobby = returnToLobby(setup, winners, now);
  return hasCompany(lobby) ? started(lobby) : lobby;
}

/** A stranger asks for another match, and only for themselves. */
function playAgain(setup: Setup, { id }: StoredSeat, game: GameId, context: CommandContext): Result {
  const lobby = setup.isInLobby ? setup : rematch(setup, game, context);
  if (typeof lobby === 'string' || !lobby.seats.some((seat) => seat.id === id && seat.isUndecided)) return lobby;
  return withSeat({ ...lobby, gatheredAt: context.now }, id, { isUndecided: undefined });
}

/** The host may hand over anyone's seat, and anyone the host's. */
function giveToBot(setup: Setup, seatId: number, isHost: boolean, { turn, now }: CommandContext): Result {
  if (!isHost && hostOf(setup)?.id !== seatId) return 'not-host';
  const startedAt = turn && setup.seats[turn.seat]?.id === seatId ? turnStart(setup, turn) : null;
  return startedAt !== null && now >= startedAt + IDLE_MS ? withSeat(setup, seatId, { standIn: 'time' }) : 'not-idle';
}

/** Whoever is to act gets a whole clock afterwards. */
function pause(setup: Setup, isPaused: boolean, { turn, now }: CommandContext): Result {
  if (!turn) return 'not-started';
  return isPaused === (setup.isPaused === true) ? setup : { ...setup, isPaused: isPaused || undefined, resumedAt: now };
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

function letIn({ former = [], ...setup }: Setup, seatId: number): Setup {
  const isMeant = ({ id, why }: FormerSeat) => id === seatId && why === 'removed';
  return { ...setup, former: former.map((seat) => (isMeant(seat) ? { ...seat, why: 'left' } : seat)) };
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
      if (hostOf(setup)?.id === command.seatId) return 'not-allowed';
      return unseat(setup, ({ id }) => id === command.seatId, 'removed');
    case 'letIn':
      return letIn(setup, command.seatId);
    case 'lock':
      return { ...setup, isLocked: command.isLocked };
    case 'setOptions':
      return { ...setup, options: command.options };
    case 'chooseGame':
      return chooseGame(setup, command.game);
    case 'planCup':
      return planCup(setup, command.plan);
    default:
      return hasCompany(setup) ? started(setup) : 'seat-count';
  }
}

function applyHostCommand(setup: Setup, command: Command, isHost: boolean, context: CommandContext): Result {
  if (command.type === 'giveToBot') return giveToBot(setup, command.seatId, isHost, context);
  if (!isHost) return 'not-host';
  if (command.type === 'pause') return pause(setup, command.isPaused, context);
  const isBetweenCupMatches = setup.cup && !setup.isInLobby && !context.turn;
  if (command.type === 'start' && isBetweenCupMatches) return startNextOfCup(setup, context);
  if (command.type !== 'endMatch') return arrange(setup, command);
  return context.turn ? returnToLobby(setup, [], context.now) : 'not-started';
}

/** The setup after a command, or why it is refused. The same object means that there was nothing to change. */
export function applyCommand(setup: Setup, command: Command, context: CommandContext): Result {
  if (command.type === 'takeSeat') return takeSeat(setup, command.pass, context);
  const seat = seatOf(setup, context.holder);
  if (!seat) return command.type === 'sit' ? sit(setup, command, context) : 'not-seated';
  // Whoever gives a command is back at the table.
  const table = takenBack(setup, seat, context.now);
  const isHost = hostOf(table)?.id === seat.id || deputyOf(table)?.id === seat.id;
  switch (command.type) {
    case 'sit':
      if (table.isInLobby) return playAgain(table, seat, table.game, context);
      // A search must not lead back to a match that its person is done with.
      return hasLeft(seat) || !context.turn ? 'started' : table;
    case 'back':
      return table;
    case 'setExperience':
      // The browser says this by itself, so it brings nobody back.
      return applyLessonCommand(setup, command, seat, { isHost, isPlaying: context.turn !== null });
    case 'beginLesson':
    case 'answerLesson':
    case 'passLessonStep':
    case 'skipLesson':
      return applyLessonCommand(table, command, seat, { isHost, isPlaying: context.turn !== null });
    case 'rename':
      return rename(table, seat, command);
    case 'offerSeat':
      return withSeat(table, seat.id, {
        pass: { hash: holderOf(command.pass), until: context.now + PASS_MINUTES * 60_000 },
      });
    case 'leave':
      return leave(table, seat, { keepsPlace: false });
    case 'stepOut':
      return context.hasOtherTab ? setup : leave(table, seat, { keepsPlace: table.kind !== 'public' });
    case 'acceptBots':
      return acceptBots(withSeat(table, seat.id, { isUndecided: undefined }));
    case 'rematch':
      if (table.kind === 'public') return playAgain(table, seat, command.game, context);
      return isHost ? rematch(table, command.game, context) : 'not-host';
    default:
      return table.kind === 'friends' ? applyHostCommand(table, command, isHost, context) : 'not-allowed';
  }
}
