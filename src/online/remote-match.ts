import { isOneOf, itemAt } from '../core/lists.ts';
import type { SeatEntry } from '../core/players.ts';
import type { MatchRecord } from '../core/record.ts';
import type { GameId, GameView, Seat } from '../core/rules.ts';
import { store } from '../core/store.ts';
import { diff, patched } from '../protocol/diff.ts';
import type { MatchMessage, MovesMessage } from '../protocol/messages.ts';
import type { Connection, MoveRefusal, Snapshot, Update } from '../room/connection.ts';
import type { RequestSocket } from './request-socket.ts';

const MOVE_REFUSALS: readonly MoveRefusal[] = ['stale', 'not-your-turn', 'illegal', 'too-long'];

const lastView = (snapshot: Snapshot) => itemAt((snapshot.beats.at(-1) ?? snapshot).views, 0);

/** The connection to a room on the server. It puts whole views together again from the differences that arrive. */
export class RemoteMatch implements Connection {
  readonly number: number;
  readonly game: GameId;
  readonly seats: readonly SeatEntry[];
  readonly mine: readonly Seat[];
  readonly waitsForTable = false;
  /** Null until the match is over. It is set before the last update goes out. */
  readonly record = store<MatchRecord | null>(null);
  private readonly requests: RequestSocket;
  private readonly listeners = new Set<(update: Update) => void>();
  private latest: Snapshot;

  constructor(requests: RequestSocket, { number, game, seats, viewer, snapshot, record }: MatchMessage) {
    this.requests = requests;
    this.number = number;
    this.game = game;
    this.seats = seats;
    this.mine = viewer === null ? [] : [viewer];
    this.latest = snapshot;
    this.record.set(record);
  }

  get moveCount(): number {
    return this.latest.moveCount;
  }

  /** This device's view after the last move. */
  get view(): GameView {
    return lastView(this.latest);
  }

  snapshot(): Snapshot {
    return this.latest;
  }

  watch(listener: (update: Update) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  async submit(seat: Seat, moves: readonly string[], moveCount: number): Promise<MoveRefusal | null> {
    if (!this.mine.includes(seat)) return 'not-your-turn';
    const { refusal } = await this.requests.ask({ type: 'move', match: this.number, moveCount, moves });
    if (!refusal) return null;
    return isOneOf(MOVE_REFUSALS, refusal) ? refusal : 'unavailable';
  }

  ready(): void {}

  /** False if the moves do not follow on, and the match must be fetched again. */
  takeMoves({ from, to, beats: changes, record }: MovesMessage): boolean {
    if (from !== this.moveCount) return to <= this.moveCount;
    let { view } = this;
    const beats = changes.map(([event, patch]) => {
      view = patched(view, patch);
      return { event, views: [view] };
    });
    const log = this.latest.log.concat([...this.latest.beats, ...beats].map(({ event }) => event));
    this.latest = { moveCount: to, log, views: [view], beats: [] };
    this.announce({ from, moveCount: to, beats }, record ?? null);
    return true;
  }

  /** Whether this is the same match, at the same point or later. A server that was restored from a backup has gone back. */
  leadsTo({ number, viewer, snapshot }: MatchMessage): boolean {
    if (number !== this.number || viewer !== this.view.seat) return false;
    const isSame = Object.keys(diff(this.view, lastView(snapshot))).length === 0;
    return snapshot.moveCount === this.moveCount ? isSame : snapshot.moveCount > this.moveCount;
  }

  /** Jumps to where the match stands after a reconnection. */
  takeSnapshot({ snapshot, record }: MatchMessage): void {
    const { moveCount } = snapshot;
    if (moveCount <= this.moveCount) return;
    this.latest = snapshot;
    this.announce({ from: moveCount, moveCount, beats: [] }, record);
  }

  private announce(update: Update, record: MatchRecord | null): void {
    this.record.set(record);
    for (const listener of [...this.listeners]) listener(update);
  }
}
