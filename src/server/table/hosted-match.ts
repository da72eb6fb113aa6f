import { isCharacter } from '../../core/characters.ts';
import { itemAt, range, sum } from '../../core/lists.ts';
import { type MatchRecord, newRecord } from '../../core/record.ts';
import type { GameEvent, GameView, Random, Seat } from '../../core/rules.ts';
import type { GameManifest } from '../../games/manifest.ts';
import { GAMES } from '../../games/registry.ts';
import { diff } from '../../online/diff.ts';
import type { MatchMessage, MovesMessage } from '../../online/protocol.ts';
import type { Update, Viewer } from '../../room/connection.ts';
import { Room, type RoomPorts } from '../../room/room.ts';
import { newSeed } from '../secrets.ts';
import type { MatchStart, MovesEntry, Setup } from './entries.ts';
import type { Turn } from './upkeep.ts';

/** When people move faster than their moves can be shown, pages hurry, so only this much is carried over. */
const MAX_BACKLOG_MS = 4000;

/** The record's seed deals nothing: all of its cards come from `random`. */
export function dealMatch({ game, seats }: Setup, random: Random): MatchStart {
  const entries = seats.map(({ name, player, face }) => ({ name, player, ...(isCharacter(face) && { face }) }));
  return {
    record: { ...newRecord(game, entries, newSeed()), deal: GAMES[game].shuffle(random) },
    holders: seats.map(({ holder }) => holder),
  };
}

/** A match's room on the server, and what each viewer is sent of it. */
export class HostedMatch {
  readonly number: number;
  room: Room;
  private readonly manifest: GameManifest;
  private readonly ports: RoomPorts;
  private readonly holders: MatchStart['holders'];
  /** Every seat, and last the spectators. */
  private readonly viewers: readonly Viewer[];
  private opening: MatchRecord;
  private views: readonly GameView[];
  /** The last update, and the views before it. */
  private latest: { readonly update: Update; readonly before: readonly GameView[] };
  private shownAt = 0;

  constructor(number: number, { record, holders }: MatchStart, at: number, ports: RoomPorts) {
    this.number = number;
    this.manifest = GAMES[record.game];
    this.ports = ports;
    this.holders = holders;
    this.viewers = [...range(holders.length), null];
    this.opening = record;
    this.room = this.openRoom(record);
    const { views, beats } = this.room.snapshot(this.viewers);
    this.views = views;
    this.latest = { update: { from: 0, moveCount: 0, beats }, before: views };
    this.allowFor(at);
  }

  get turn(): Turn | null {
    const seat = this.room.toAct;
    return seat === null ? null : { seat, shownAt: this.shownAt };
  }

  /** Empty until the match is over. */
  get winners(): readonly Seat[] {
    return this.room.toAct === null ? this.openView.winners : [];
  }

  viewerOf(holder: string): Viewer {
    const seat = this.holders.indexOf(holder);
    return seat < 0 ? null : seat;
  }

  /** The longer deal that must be stored with the next move, if one must. */
  longerDeal(random: Random): unknown {
    const { deal } = this.opening;
    const longer = this.manifest.shuffle(random, { deal, view: this.openView });
    return longer === deal ? undefined : longer;
  }

  adopt({ seat, moves, deal, at }: MovesEntry): void {
    this.room.adopt(seat, moves);
    this.allowFor(at);
    if (deal === undefined) return;
    this.opening = { ...this.opening, deal };
    this.room.close();
    this.room = this.openRoom({ ...this.room.record(), deal });
    this.room.runBots();
  }

  wholeFor(viewer: Viewer): MatchMessage {
    const { game, seats } = this.opening;
    const record = this.room.toAct === null ? this.room.record() : null;
    return { number: this.number, game, seats, viewer, snapshot: this.room.snapshot([viewer]), record };
  }

  /** The last entry's moves. The record goes out only with the last of the match. */
  movesFor(viewer: Viewer, clockIn: number | null): MovesMessage {
    const { update, before } = this.latest;
    const index = viewer ?? this.holders.length;
    let shown = itemAt(before, index);
    const beats = update.beats.map(({ event, views }) => {
      const patch = diff(shown, views[index]) ?? {};
      shown = itemAt(views, index);
      return [event, patch] as const;
    });
    return {
      from: update.from,
      to: update.moveCount,
      beats,
      ...(clockIn !== null && { clockIn }),
      ...(this.room.toAct === null && { record: this.room.record() }),
    };
  }

  private get openView(): GameView {
    return itemAt(this.views, this.holders.length);
  }

  private openRoom(record: MatchRecord): Room {
    const room = new Room(this.manifest.engine, record, this.ports);
    room.watch(this.viewers, (update) => {
      this.latest = { update, before: this.views };
      this.views = update.beats.at(-1)?.views ?? this.views;
    });
    return room;
  }

  private allowFor(at: number): void {
    const showMs = ({ event }: { event: GameEvent }) => this.manifest.showMs[event.type] ?? 0;
    const from = Math.min(Math.max(at, this.shownAt), at + MAX_BACKLOG_MS);
    this.shownAt = from + sum(this.latest.update.beats.map(showMs));
  }
}
