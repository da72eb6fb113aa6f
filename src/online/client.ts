import type { Options } from '../core/options.ts';
import type { Level } from '../core/players.ts';
import type { GameId } from '../core/rules.ts';
import { store, type Watchable } from '../core/store.ts';
import type { CupPlan } from '../protocol/cup.ts';
import type { Experience } from '../protocol/lesson.ts';
import type {
  MatchMessage,
  MovesMessage,
  OnStage,
  ReactionMessage,
  RequestBody,
  TableMessage,
  TableRequest,
} from '../protocol/messages.ts';
import { OnlineError, type RefusalCode } from '../protocol/refusals.ts';
import type { Person, Reaction, Role, TableOptions, TableState } from '../protocol/table.ts';
import { RemoteMatch } from './remote-match.ts';
import { newToken, RequestSocket, type SocketStatus } from './request-socket.ts';

/** How long a server may take to answer for the first time. */
export const FIRST_ANSWER_MS = 10_000;

/** All that it takes to return to a seat. The token is a secret. */
export interface SeatAccess {
  readonly code: string;
  readonly token: string;
}

/** Rejects with an `OnlineError`. */
export async function requestTable(server: string, request: TableRequest, token = newToken()): Promise<SeatAccess> {
  const requests = new RequestSocket(server, token);
  const timer = setTimeout(() => requests.giveUp(), FIRST_ANSWER_MS);
  const answer = await requests.ask(request);
  clearTimeout(timer);
  requests.close();
  if (answer.code === undefined) throw new OnlineError(answer.refusal ?? 'malformed', answer);
  return { code: answer.code, token };
}

/** Makes a table for friends, with this person seated as its host. */
export const hostTable = (server: string, game: GameId, person: Person): Promise<SeatAccess> =>
  requestTable(server, { type: 'host', game, ...person });

/** Makes an empty table for friends, for a stage to show. The first to sit down is its host. */
export const stageTable = async (server: string, game: GameId): Promise<string> =>
  (await requestTable(server, { type: 'stage', game })).code;

/** Takes a seat among strangers who want the same game. A token that has one there already keeps it. */
export const findTable = (server: string, game: GameId, face?: string, token?: string): Promise<SeatAccess> =>
  requestTable(server, { type: 'find', game, face }, token);

/** Null once it is done and `table` shows it. While the socket is down, it waits. */
type Outcome = Promise<RefusalCode | null>;

const fromNow = (ms: number | null) => (ms === null ? null : Date.now() + ms);

function turnTimes(startsIn: number | null, { turnSeconds }: TableOptions): Pick<TableState, 'turnStartsAt' | 'clock'> {
  const startsAt = fromNow(startsIn);
  const clock = startsAt === null || turnSeconds === null ? null : { startsAt, endsAt: startsAt + turnSeconds * 1000 };
  return { turnStartsAt: startsAt, clock };
}

/** One device at one table. Opening it takes no seat, but a token that holds one returns to it. */
export class TableClient {
  /** Keep it from before `sit`, to return to the seat. */
  readonly token: string;
  readonly requests: RequestSocket;
  private readonly tableStore = store<TableState | null>(null);
  private readonly matchStore = store<RemoteMatch | null>(null);
  private readonly onStageStore = store<OnStage | null>(null);

  constructor(server: string, code: string, token = newToken(), role: Role = 'table') {
    this.token = token;
    this.requests = new RequestSocket(server, token, code, role);
    this.requests.socket.on('onStage', this.onStageStore.set).on('disconnect', () => this.onStageStore.set(null));
    this.requests.socket.on('table', (table, match) => this.requests.hasFailed || this.takeTable(table, match));
    this.requests.socket.on('moves', (moves) => this.requests.hasFailed || this.takeMoves(moves));
  }

  get status(): Watchable<SocketStatus> {
    return this.requests.status;
  }

  /** Null until the table has been reached. */
  get table(): Watchable<TableState | null> {
    return this.tableStore;
  }

  /** The latest match. It stays through the next lobby, until another begins, and changes just after `table`. */
  get match(): Watchable<RemoteMatch | null> {
    return this.matchStore;
  }

  /** For a hand: the move that the stage is showing. Until it has, `table` and `match` stand still. */
  get onStage(): Watchable<OnStage | null> {
    return this.onStageStore;
  }

  /** A hand waits only while the table has a stage. */
  setRole(role: Exclude<Role, 'stage'>): Outcome {
    this.requests.role = role;
    return this.ask({ type: 'setRole', role });
  }

  /** For a stage, each time that it comes to rest. Hands, bots and the clock wait for this. */
  reportShown = (match: number, moveCount: number): Outcome => this.ask({ type: 'shown', match, moveCount });
  reportCue = (cue: string): Outcome => this.ask({ type: 'shownCue', cue });
  /** At the claim that stood after that many moves. It is `stale` if the claim has changed, or this seat may not. */
  guess = (match: number, moveCount: number, isTrue: boolean): Outcome =>
    this.ask({ type: 'guess', match, moveCount, isTrue });

  /** One's own reactions come back too. */
  onReaction(listener: (reaction: ReactionMessage) => void): () => void {
    this.requests.socket.on('reaction', listener);
    return () => this.requests.socket.off('reaction', listener);
  }

  sit = (person: Person): Outcome => this.ask({ type: 'sit', ...person });
  rename = (person: Person): Outcome => this.ask({ type: 'rename', ...person });
  /** Gives up the seat, and goes on watching. In a match, a bot plays it to the end. */
  leave = (): Outcome => this.ask({ type: 'leave' });
  /** For a tab that goes elsewhere: like `leave`, but a lobby of friends keeps the seat until it starts. */
  stepOut = (): Outcome => this.ask({ type: 'stepOut' });
  /** Lets whoever shows this pass take the seat, once and for a few minutes. An earlier pass stops working. */
  offerSeat = (pass: string): Outcome => this.ask({ type: 'offerSeat', pass });
  takeSeat = (pass: string): Outcome => this.ask({ type: 'takeSeat', pass });
  /** Takes the seat back from the bot that stands in. Making a move does so too. */
  back = (): Outcome => this.ask({ type: 'back' });
  react = (reaction: Reaction): Outcome => this.ask({ type: 'react', reaction });
  /** Fills a public table with bots, and starts. */
  acceptBots = (): Outcome => this.ask({ type: 'acceptBots' });

  addBot = (level: Level): Outcome => this.ask({ type: 'addBot', level });
  moveSeat = (seatId: number, to: number): Outcome => this.ask({ type: 'moveSeat', seatId, to });
  removeSeat = (seatId: number): Outcome => this.ask({ type: 'removeSeat', seatId });
  letIn = (seatId: number): Outcome => this.ask({ type: 'letIn', seatId });
  lock = (isLocked: boolean): Outcome => this.ask({ type: 'lock', isLocked });
  pause = (isPaused: boolean): Outcome => this.ask({ type: 'pause', isPaused });
  giveToBot = (seatId: number): Outcome => this.ask({ type: 'giveToBot', seatId });
  /** Calls the match off, and takes everyone back to the lobby. */
  endMatch = (): Outcome => this.ask({ type: 'endMatch' });
  setOptions = (options: TableOptions): Outcome => this.ask({ type: 'setOptions', options });
  setHouseRules = (game: GameId, options: Options): Outcome => this.ask({ type: 'setHouseRules', game, options });
  chooseGame = (game: GameId): Outcome => this.ask({ type: 'chooseGame', game });
  /** Null for no cup. One that has begun keeps its points. */
  planCup = (plan: CupPlan | null): Outcome => this.ask({ type: 'planCup', plan });
  /** In a cup, it also goes from a match's results straight to the next match. */
  start = (): Outcome => this.ask({ type: 'start' });
  /** After a match, takes everyone back to the lobby for that game, with the seats moved round by one. Strangers each ask. */
  rematch = (game: GameId): Outcome => this.ask({ type: 'rematch', game });

  setExperience = (experience: Experience): Outcome => this.ask({ type: 'setExperience', experience });
  /** For the host, while there is a stage and no match under way. */
  beginLesson = (game: GameId): Outcome => this.ask({ type: 'beginLesson', game });
  answerLesson = (step: number, choice: number): Outcome => this.ask({ type: 'answerLesson', step, choice });
  /** Ends the step without those who have not pressed. */
  passLessonStep = (step: number): Outcome => this.ask({ type: 'passLessonStep', step });
  skipLesson = (): Outcome => this.ask({ type: 'skipLesson' });

  /** Call it when the device may have slept or changed its network. */
  wake(): void {
    this.requests.wake();
  }

  /** The seat is kept. */
  close(): void {
    this.requests.close();
  }

  private async ask(body: RequestBody): Outcome {
    return (await this.requests.ask(body)).refusal ?? null;
  }

  private takeTable({ clockIn, startsIn, offersBotsIn, ...table }: TableMessage, message: MatchMessage | null): void {
    this.tableStore.set({
      ...table,
      ...turnTimes(clockIn, table.options),
      startsAt: fromNow(startsIn),
      offersBotsAt: fromNow(offersBotsIn),
    });
    if (!message) return;
    const match = this.matchStore.get();
    if (match?.leadsTo(message)) match.takeSnapshot(message);
    else this.matchStore.set(new RemoteMatch(this.requests, message));
  }

  private takeMoves(moves: MovesMessage): void {
    const [table, match] = [this.tableStore.get(), this.matchStore.get()];
    if (table && moves.from === match?.moveCount && (table.turnStartsAt !== null || moves.clockIn !== undefined)) {
      this.tableStore.set({ ...table, ...turnTimes(moves.clockIn ?? null, table.options) });
    }
    if (!match?.takeMoves(moves)) this.requests.reconnect();
  }
}
