import type { Level } from '../core/players.ts';
import type { MatchRecord } from '../core/record.ts';
import type { AnyEngine, GameView, Seat } from '../core/rules.ts';
import type { MoveRefusal, Snapshot, Update, Viewer } from './connection.ts';
import { LiveMatch, type Play, type Proposal } from './live-match.ts';

export interface BotTurn {
  readonly seat: Seat;
  readonly level: Level;
  readonly view: GameView;
  readonly moveCount: number;
}

/** Moves that the rules allow, on their way to storage. */
export type Commit = Pick<Play, 'seat' | 'moves'> & Proposal;

/** What a room needs of the tab that it runs in. */
export interface RoomPorts {
  /** The moves count, and are sent to anyone, only if this settles with null. */
  store(commit: Commit): Promise<MoveRefusal | null>;
  /** The bot that plays a seat, or null if none does. */
  botAt(seat: Seat): Level | null;
  /** Settles when the bot's move is due. The signal aborts once the move is no longer wanted. */
  askBot(turn: BotTurn, signal: AbortSignal): Promise<string>;
  /** A bot failed, or its move was refused. */
  onBotError(error: unknown): void;
}

/** The one authority over a match in this tab: it stores each move, tells its watchers, and asks its bots. */
export class Room {
  private readonly match: LiveMatch;
  private readonly ports: RoomPorts;
  private readonly watchers = new Set<{ viewers: readonly Viewer[]; listener(update: Update): void }>();
  private isStoring = false;
  private botTurn: AbortController | null = null;
  private isClosed = false;

  /** Throws a `Refusal` if the record is wrong. No bot moves until `runBots` is called. */
  constructor(engine: AnyEngine, record: MatchRecord, ports: RoomPorts) {
    this.match = new LiveMatch(engine, record);
    this.ports = ports;
  }

  get moveCount(): number {
    return this.match.moveCount;
  }

  get toAct(): Seat | null {
    return this.match.toAct;
  }

  record(): MatchRecord {
    return this.match.record();
  }

  snapshot(viewers: readonly Viewer[], showFrom?: string): Snapshot {
    return this.match.snapshot(viewers, showFrom);
  }

  watch(viewers: readonly Viewer[], listener: (update: Update) => void): () => void {
    const watcher = { viewers, listener };
    this.watchers.add(watcher);
    return () => this.watchers.delete(watcher);
  }

  /** Makes all of a seat's moves, or none. Whoever calls this vouches that the sender holds that seat. */
  async submit(seat: Seat, moves: readonly string[], from: number): Promise<MoveRefusal | null> {
    if (this.isStoring || this.isClosed) return 'stale';
    const play = { seat, moves, isBot: false };
    const proposal = this.match.propose(play, from);
    if (typeof proposal === 'string') return proposal;
    this.isStoring = true;
    try {
      const refusal = await this.ports.store({ seat, moves, ...proposal });
      if (refusal) return refusal;
    } finally {
      this.isStoring = false;
    }
    this.match.apply(play);
    for (const { viewers, listener } of [...this.watchers]) {
      listener({ from, moveCount: this.moveCount, beats: this.match.lastBeats(viewers) });
    }
    this.runBots();
    return null;
  }

  /** Starts the turn of the bot that is to act, if one is. */
  runBots(): void {
    this.botTurn?.abort();
    this.botTurn = null;
    const seat = this.toAct;
    const level = seat === null || this.isClosed ? null : this.ports.botAt(seat);
    if (seat === null || level === null) return;
    this.botTurn = new AbortController();
    const { signal } = this.botTurn;
    const turn = { seat, level, view: this.match.view(seat), moveCount: this.moveCount };
    this.playBot(turn, signal).catch((error: unknown) => signal.aborted || this.ports.onBotError(error));
  }

  close(): void {
    this.isClosed = true;
    this.botTurn?.abort();
    this.watchers.clear();
  }

  private async playBot(turn: BotTurn, signal: AbortSignal): Promise<void> {
    const move = await this.ports.askBot(turn, signal);
    if (signal.aborted) return;
    const refusal = await this.submit(turn.seat, [move], turn.moveCount);
    if (refusal) throw new Error(`The ${turn.level} bot's move was refused as ${refusal}.`, { cause: refusal });
  }
}
