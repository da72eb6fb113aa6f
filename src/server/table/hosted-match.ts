import { authorshipOf, isMostlyStandIn } from '../../core/authorship.ts';
import { isCharacter } from '../../core/characters.ts';
import { indexesOf, sum } from '../../core/lists.ts';
import { placesOf } from '../../core/ranking.ts';
import { MAX_MOVES, type MatchRecord, newRecord, type Seating } from '../../core/record.ts';
import type { Random, Seat } from '../../core/rules.ts';
import type { GameManifest } from '../../games/manifest.ts';
import { GAMES, HOSTING } from '../../games/registry.ts';
import { MAX_MOVES_AT_ONCE } from '../../protocol/messages.ts';
import type { Viewer } from '../../room/connection.ts';
import { LiveMatch } from '../../room/live-match.ts';
import { newSeed } from '../secrets.ts';
import type { MatchOutcome } from './cup.ts';
import { isWaiting } from './cup-seats.ts';
import type { MatchStart, MovesEntry, Setup } from './entries.ts';
import { GuessBook } from './guess-book.ts';
import type { Turn } from './turn.ts';

/** When people move faster than their moves can be shown, pages hurry, so only this much is carried over. */
const MAX_BACKLOG_MS = 4000;
/** For a page to get from the lobby to its table. */
const OPENING_MS = 1500;

/** The record's seed deals nothing: all of its cards come from `random`. */
export function dealMatch({ game, seats: all, houseRules }: Setup, random: Random): MatchStart {
  const seats = all.filter((seat) => !isWaiting(seat));
  const entries = seats.map(({ name, player, face }) => ({ name, player, ...(isCharacter(face) && { face }) }));
  const options = houseRules?.[game];
  return {
    record: { ...newRecord(game, entries, newSeed(), options), deal: HOSTING[game].shuffle(random, options) },
    holders: seats.map(({ holder }) => holder),
  };
}

/** A match on the server: its cards, who holds each seat, and when the pages will have shown its moves. */
export class HostedMatch {
  readonly number: number;
  readonly seating: Seating;
  live: LiveMatch;
  /** Null until the match is over. */
  outcome: MatchOutcome | null = null;
  /** No more moves are made. */
  isCalledOff = false;
  readonly guesses: GuessBook | null;
  /** When the pages will have shown the last moves, by their usual pace or the stage's word. */
  shownAt = 0;
  private readonly manifest: GameManifest;
  private holders: MatchStart['holders'];
  private deal: unknown;

  constructor(number: number, { record, holders }: MatchStart, at: number) {
    this.number = number;
    this.seating = { game: record.game, seats: record.seats };
    this.manifest = GAMES[record.game];
    this.holders = holders;
    this.deal = record.deal;
    this.live = new LiveMatch(this.manifest.engine, record);
    this.guesses = this.manifest.claims ? new GuessBook(this.manifest.claims, holders.length) : null;
    this.addShowTime(at + OPENING_MS);
  }

  /** The record might not hold the next moves, so the match ends without a winner. */
  get isCutShort(): boolean {
    return this.live.toAct !== null && this.live.moveCount + MAX_MOVES_AT_ONCE > MAX_MOVES;
  }

  /** Once the match is over: those who won it, unless a stand-in mostly played for them. */
  get winners(): readonly Seat[] {
    const { outcome } = this;
    return outcome ? indexesOf(outcome.places, 1).filter((seat) => !outcome.standIns.includes(seat)) : [];
  }

  get turn(): Turn | null {
    const seat = this.live.toAct;
    return seat === null || this.isCalledOff || this.isCutShort ? null : { seat, shownAt: this.shownAt };
  }

  /** The record, once it can give nothing away. That of a match which the host has ended never goes out. */
  get openRecord(): MatchRecord | null {
    return this.live.toAct === null || this.isCutShort ? this.live.record() : null;
  }

  viewerOf(holder: string): Viewer {
    const seat = this.holders.indexOf(holder);
    return seat < 0 ? null : seat;
  }

  replaceHolder(old: string, holder: string): void {
    this.holders = this.holders.map((each) => (each === old ? holder : each));
  }

  /** The longer deal that must be stored with the next move, if one must. */
  longerDeal(random: Random): unknown {
    const view = this.live.view(null);
    const longer = HOSTING[this.seating.game].shuffle(random, view.options, { deal: this.deal, view });
    return longer === this.deal ? undefined : longer;
  }

  apply({ seat, moves, deal, at, id }: MovesEntry): void {
    if (deal !== undefined) {
      this.deal = deal;
      this.live = new LiveMatch(this.manifest.engine, { ...this.live.record(), deal });
    }
    this.live.apply({ seat, moves, isBot: id === undefined });
    this.addShowTime(at);
    for (const { event } of this.live.lastBeats([])) this.guesses?.follow(event, this.live.moveCount);
    if (this.live.toAct === null) this.outcome = this.finalOutcome();
  }

  private finalOutcome(): MatchOutcome {
    const { engine, compareScores } = this.manifest;
    const [record, { scores }] = [this.live.record(), this.live.view(null)];
    return {
      places: placesOf(scores, compareScores),
      standIns: record.standIns ? indexesOf(authorshipOf(engine, record).map(isMostlyStandIn), true) : [],
    };
  }

  private addShowTime(at: number): void {
    const from = Math.min(Math.max(at, this.shownAt), at + MAX_BACKLOG_MS);
    const changes = this.live.lastChanges(null);
    const { showMs } = HOSTING[this.seating.game];
    this.shownAt = from + sum(changes.map(({ event, before, after }) => showMs(event, before, after)));
  }
}
