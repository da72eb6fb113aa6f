import { authorshipOf, isMostlyStandIn } from '../../core/authorship.ts';
import { isCharacter } from '../../core/characters.ts';
import { itemAt, range, sum } from '../../core/lists.ts';
import { type MatchRecord, newRecord } from '../../core/record.ts';
import type { GameEvent, GameView, Random, Seat } from '../../core/rules.ts';
import type { GameManifest } from '../../games/manifest.ts';
import { GAMES } from '../../games/registry.ts';
import { diff } from '../../protocol/diff.ts';
import type { MatchMessage, MovesMessage, OwnPatches } from '../../protocol/messages.ts';
import type { Update, Viewer } from '../../room/connection.ts';
import { Room, type RoomPorts } from '../../room/room.ts';
import { newSeed } from '../secrets.ts';
import type { MatchStart, MovesEntry, Setup } from './entries.ts';
import type { Turn } from './turn.ts';

/** When people move faster than their moves can be shown, pages hurry, so only this much is carried over. */
const MAX_BACKLOG_MS = 4000;
/** For a page to get from the lobby to its table. */
const OPENING_MS = 1500;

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
  /** Once the match is over: those who won it, unless a stand-in mostly played for them. */
  winners: readonly Seat[] = [];
  /** How often in a row this process has failed to get the next move from a bot. */
  botFailures = 0;
  private readonly manifest: GameManifest;
  private readonly ports: RoomPorts;
  private holders: MatchStart['holders'];
  /** Every seat, and last the spectators. */
  private readonly viewers: readonly Viewer[];
  private readonly commonFields: readonly string[];
  private opening: MatchRecord;
  private views: readonly GameView[];
  /** The last update, and the views before it. */
  private latest: { readonly update: Update; readonly before: readonly GameView[] };
  private shownAt = 0;
  private isCalledOff = false;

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
    this.commonFields = Object.keys(this.openView).filter((field) => !this.manifest.seatFields.includes(field));
    this.latest = { update: { from: 0, moveCount: 0, beats }, before: views };
    this.addShowTime(at + OPENING_MS);
  }

  get turn(): Turn | null {
    const seat = this.room.toAct;
    return seat === null || this.isCalledOff ? null : { seat, shownAt: this.shownAt };
  }

  viewerOf(holder: string): Viewer {
    const seat = this.holders.indexOf(holder);
    return seat < 0 ? null : seat;
  }

  /** No more moves are made, and the record never goes out. */
  callOff(): void {
    this.isCalledOff = true;
    this.room.close();
  }

  replaceHolder(old: string, holder: string): void {
    this.holders = this.holders.map((each) => (each === old ? holder : each));
  }

  /** The longer deal that must be stored with the next move, if one must. */
  longerDeal(random: Random): unknown {
    const { deal } = this.opening;
    const longer = this.manifest.shuffle(random, { deal, view: this.openView });
    return longer === deal ? undefined : longer;
  }

  adopt({ seat, moves, deal, at, id }: MovesEntry): void {
    this.room.adopt(seat, moves, id === undefined);
    this.addShowTime(at);
    this.botFailures = 0;
    if (this.room.toAct === null) this.winners = this.ownWinners();
    if (deal === undefined) return;
    this.opening = { ...this.opening, deal };
    this.room.close();
    this.room = this.openRoom({ ...this.room.record(), deal });
    this.room.runBots();
  }

  snapshotFor(viewer: Viewer): MatchMessage {
    const { game, seats } = this.opening;
    const record = this.room.toAct === null ? this.room.record() : null;
    return { number: this.number, game, seats, viewer, snapshot: this.room.snapshot([viewer]), record };
  }

  /** What everyone is told of the last entry's moves. The record goes out only with the last of the match. */
  lastMoves(clockIn: number | undefined, answers: string | undefined): MovesMessage {
    const { from, moveCount } = this.latest.update;
    return {
      from,
      to: moveCount,
      beats: this.mapBeats(null, (event, before, after) => [event, diff(before, after, this.commonFields) ?? {}]),
      clockIn,
      record: this.room.toAct === null ? this.room.record() : undefined,
      answers,
    };
  }

  /** What one viewer is told besides, if anything. */
  ownPatches(viewer: Viewer): OwnPatches | undefined {
    const patches = this.mapBeats(viewer, (_, before, after) => diff(before, after, this.manifest.seatFields));
    return patches.some(Boolean) ? patches.map((patch) => patch ?? {}) : undefined;
  }

  /** Goes through the last update's events, with one viewer's views before and after each. */
  private mapBeats<Result>(viewer: Viewer, visit: (event: GameEvent, before: GameView, after: GameView) => Result) {
    const place = viewer ?? this.holders.length;
    let view = itemAt(this.latest.before, place);
    return this.latest.update.beats.map(({ event, views }) => {
      const before = view;
      view = itemAt(views, place);
      return visit(event, before, view);
    });
  }

  private ownWinners(): readonly Seat[] {
    const [record, { winners }] = [this.room.record(), this.openView];
    if (!record.standIns) return winners;
    const authorship = authorshipOf(this.manifest.engine, record);
    return winners.filter((seat) => !isMostlyStandIn(itemAt(authorship, seat)));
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

  private addShowTime(at: number): void {
    const from = Math.min(Math.max(at, this.shownAt), at + MAX_BACKLOG_MS);
    this.shownAt = from + sum(this.mapBeats(null, this.manifest.showMs));
  }
}
