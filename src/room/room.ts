import { IllegalMove } from '../core/checks.ts';
import { itemAt, lastOf } from '../core/lists.ts';
import { replaySteps } from '../core/match.ts';
import type { Level } from '../core/players.ts';
import { MAX_MOVES, type MatchRecord } from '../core/record.ts';
import type { AnyEngine, GameEvent, GameState, GameView, Seat, Step } from '../core/rules.ts';
import { markStandIns } from '../core/stand-ins.ts';
import type { Beat, MoveRefusal, Snapshot, Update, Viewer } from './connection.ts';

type AnyStep = Step<GameState, GameEvent>;

export interface BotTurn {
  readonly seat: Seat;
  readonly level: Level;
  readonly view: GameView;
  readonly moveCount: number;
}

/** Moves that the rules allow, on their way to storage. */
export interface Commit {
  readonly seat: Seat;
  /** How many moves came before them. */
  readonly from: number;
  readonly moves: readonly string[];
  readonly events: readonly GameEvent[];
  readonly isOver: boolean;
  /** What the sender called its request, so that storage can tell when it comes again. */
  readonly requestId?: string | undefined;
}

interface Sender {
  readonly requestId?: string;
  readonly isBot?: boolean;
}

/** What a room needs of the tab or the server that it runs in. */
export interface RoomPorts {
  /** The moves count, and are sent to anyone, only if this settles with null. */
  store(commit: Commit): Promise<MoveRefusal | null>;
  /** The bot that plays a seat now, or null while a person does. */
  botAt(seat: Seat): Level | null;
  /** Settles when the bot's move is due. The signal aborts once the move is no longer wanted. */
  askBot(turn: BotTurn, signal: AbortSignal): Promise<string>;
  /** A bot failed, or its move was refused. It tries again at the next `runBots`. */
  onBotError(error: unknown): void;
}

/** The one authority over a match. Its state never leaves: only open events and views do, all through `viewsFor`. */
export class Room {
  private readonly engine: AnyEngine;
  private readonly opened: MatchRecord;
  private readonly ports: RoomPorts;
  private readonly moves: string[];
  /** The places of the moves that a bot made in a person's seat. */
  private readonly standIns: number[];
  private readonly log: GameEvent[];
  private readonly watchers = new Set<{ viewers: readonly Viewer[]; listener(update: Update): void }>();
  /** The steps of the last move, and the state before them. Older states are let go. */
  private latest: { readonly before: GameState; readonly steps: readonly AnyStep[] };
  /** The moves that are on their way to storage. */
  private storing: { readonly moves: readonly string[]; readonly steps: AnyStep[] } | null = null;
  private botTurn: AbortController | null = null;
  private isClosed = false;

  /** Throws a `Refusal` if the record is wrong. No bot moves until `runBots` is called. */
  constructor(engine: AnyEngine, record: MatchRecord, ports: RoomPorts) {
    const history = replaySteps(engine, record);
    this.engine = engine;
    this.opened = record;
    this.ports = ports;
    this.moves = [...record.moves];
    this.standIns = [...(record.standIns ?? [])];
    this.log = history.flat().map(({ event }) => event);
    this.latest = { before: lastOf(history.at(-2) ?? lastOf(history)).state, steps: lastOf(history) };
  }

  get moveCount(): number {
    return this.moves.length;
  }

  get toAct(): Seat | null {
    return this.state.toAct;
  }

  /** It gives away every hidden card. */
  record(): MatchRecord {
    const standIns = [...this.standIns];
    return { ...this.opened, moves: [...this.moves], ...(standIns.length > 0 && { standIns }) };
  }

  /** The match as it stands. With `showFrom`, the last move's beats from that type of event on are left to be shown. */
  snapshot(viewers: readonly Viewer[], showFrom?: string): Snapshot {
    const { before, steps } = this.latest;
    const found = steps.findIndex(({ event }) => event.type === showFrom);
    const shown = this.moveCount === 0 ? 0 : found < 0 ? steps.length : found;
    return {
      moveCount: this.moveCount,
      log: this.log.slice(0, this.log.length - steps.length + shown),
      views: this.viewsFor(viewers, steps[shown - 1]?.state ?? before),
      beats: this.beatsFor(viewers, steps.slice(shown)),
    };
  }

  watch(viewers: readonly Viewer[], listener: (update: Update) => void): () => void {
    const watcher = { viewers, listener };
    this.watchers.add(watcher);
    return () => this.watchers.delete(watcher);
  }

  /** Makes all of a seat's moves, or none. Whoever calls this vouches that the sender holds that seat. */
  async submit(
    seat: Seat,
    moves: readonly string[],
    moveCount: number,
    { requestId, isBot = false }: Sender = {},
  ): Promise<MoveRefusal | null> {
    if (moveCount !== this.moveCount || this.storing || this.isClosed) return 'stale';
    if (moveCount + moves.length > MAX_MOVES) return 'too-long';
    const steps = this.stepsOf(seat, moves, isBot);
    if (typeof steps === 'string') return steps;
    const events = steps.map(({ event }) => event);
    const isOver = lastOf(steps).state.toAct === null;
    this.storing = { moves, steps };
    try {
      const refusal = await this.ports.store({ seat, from: moveCount, moves, events, isOver, requestId });
      if (refusal) return refusal;
    } finally {
      this.storing = null;
    }
    // `adopt` may have brought these same moves in meanwhile.
    if (moveCount === this.moveCount) this.advance(seat, moves, steps);
    return null;
  }

  /** Takes in a seat's moves that have been stored, here or by another process. */
  adopt(seat: Seat, moves: readonly string[], isBot: boolean): void {
    const steps = this.storing?.moves === moves ? this.storing.steps : this.stepsOf(seat, moves, isBot);
    if (typeof steps === 'string') throw new Error(`The stored move ${this.moveCount + 1} is ${steps}.`);
    this.advance(seat, moves, steps);
  }

  /** Starts the turn of the bot that is to act, if one is. Call it again whenever `botAt` would answer otherwise. */
  runBots(): void {
    this.botTurn?.abort();
    this.botTurn = null;
    const seat = this.toAct;
    const level = seat === null || this.isClosed ? null : this.ports.botAt(seat);
    if (seat === null || level === null) return;
    this.botTurn = new AbortController();
    const { signal } = this.botTurn;
    const turn = { seat, level, view: itemAt(this.viewsFor([seat], this.state), 0), moveCount: this.moveCount };
    this.playBot(turn, signal).catch((error: unknown) => signal.aborted || this.ports.onBotError(error));
  }

  close(): void {
    this.isClosed = true;
    this.botTurn?.abort();
    this.watchers.clear();
  }

  private get state(): GameState {
    return lastOf(this.latest.steps).state;
  }

  private async playBot(turn: BotTurn, signal: AbortSignal): Promise<void> {
    const move = await this.ports.askBot(turn, signal);
    if (signal.aborted) return;
    const refusal = await this.submit(turn.seat, [move], turn.moveCount, { isBot: true });
    if (refusal) throw new Error(`The ${turn.level} bot's move was refused as ${refusal}.`, { cause: refusal });
  }

  /** The seat is checked before each move, so that a batch can neither play for the next seat nor probe its hand. */
  private stepsOf(seat: Seat, moves: readonly string[], isBot: boolean): AnyStep[] | MoveRefusal {
    const isStandIn = isBot && this.opened.seats[seat]?.player === 'human';
    let last = this.latest.steps;
    const steps: AnyStep[] = [];
    for (const move of moves) {
      const state = steps.at(-1)?.state ?? this.state;
      if (state.toAct !== seat) return 'not-your-turn';
      try {
        last = markStandIns(this.engine.play(state, move), last, { seat, isStandIn });
        steps.push(...last);
      } catch (error) {
        if (error instanceof IllegalMove) return 'illegal';
        throw error;
      }
    }
    return steps.length > 0 ? steps : 'illegal';
  }

  private advance(seat: Seat, moves: readonly string[], steps: readonly AnyStep[]): void {
    const from = this.moveCount;
    this.latest = { before: this.state, steps };
    if (steps[0]?.event.standIns?.includes(seat)) this.standIns.push(...moves.map((_, index) => from + index));
    this.moves.push(...moves);
    for (const { event } of steps) this.log.push(event);
    for (const { viewers, listener } of [...this.watchers]) {
      listener({ from, moveCount: this.moveCount, beats: this.beatsFor(viewers, steps) });
    }
    this.runBots();
  }

  private beatsFor(viewers: readonly Viewer[], steps: readonly AnyStep[]): Beat[] {
    return steps.map(({ event, state }) => ({ event, views: this.viewsFor(viewers, state) }));
  }

  private viewsFor(viewers: readonly Viewer[], state: GameState): GameView[] {
    return viewers.map((viewer) => this.engine.view(state, viewer));
  }
}
