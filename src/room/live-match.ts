import { IllegalMove } from '../core/checks.ts';
import { lastOf } from '../core/lists.ts';
import { replaySteps } from '../core/match.ts';
import { MAX_MOVES, type MatchRecord } from '../core/record.ts';
import type { AnyEngine, GameEvent, GameState, GameView, Seat, Step } from '../core/rules.ts';
import { markStandIns } from '../core/stand-ins.ts';
import type { Beat, MoveRefusal, Snapshot, Viewer } from './connection.ts';

type AnyStep = Step<GameState, GameEvent>;

/** One seat's moves, which are made all together or not at all. */
export interface Play {
  readonly seat: Seat;
  readonly moves: readonly string[];
  readonly isBot: boolean;
}

/** What a play would bring about. */
export interface Proposal {
  readonly events: readonly GameEvent[];
  readonly isOver: boolean;
}

/** A match under way, in a tab or on the server. Its state never leaves: only open events and views do. */
export class LiveMatch {
  private readonly engine: AnyEngine;
  private readonly opened: MatchRecord;
  private readonly moves: string[];
  /** The places of the moves that a bot made in a person's seat. */
  private readonly standIns: number[];
  private readonly log: GameEvent[];
  /** The steps of the last play, and the state before them. Older states are let go. */
  private latest: { readonly before: GameState; readonly steps: readonly AnyStep[] };

  /** Throws a `Refusal` if the record is wrong. */
  constructor(engine: AnyEngine, record: MatchRecord) {
    const history = replaySteps(engine, record);
    this.engine = engine;
    this.opened = record;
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

  view(viewer: Viewer): GameView {
    return this.engine.view(this.state, viewer);
  }

  /** The match as it stands. With `showFrom`, the last play's beats from that type of event on are left to be shown. */
  snapshot(viewers: readonly Viewer[], showFrom?: string): Snapshot {
    const { before, steps } = this.latest;
    const found = steps.findIndex(({ event }) => event.type === showFrom);
    const shown = this.moveCount === 0 ? 0 : found < 0 ? steps.length : found;
    return {
      moveCount: this.moveCount,
      log: this.log.slice(0, this.log.length - steps.length + shown),
      views: viewers.map((viewer) => this.engine.view(steps[shown - 1]?.state ?? before, viewer)),
      beats: this.lastBeats(viewers).slice(shown),
    };
  }

  /** The beats of the last play, or of the deal. */
  lastBeats(viewers: readonly Viewer[]): Beat[] {
    return this.latest.steps.map(({ event, state }) => ({
      event,
      views: viewers.map((viewer) => this.engine.view(state, viewer)),
    }));
  }

  /** The same events, each between the views just before and after it. */
  lastChanges(viewer: Viewer): { event: GameEvent; before: GameView; after: GameView }[] {
    let after = this.engine.view(this.latest.before, viewer);
    return this.latest.steps.map(({ event, state }) => {
      const before = after;
      after = this.engine.view(state, viewer);
      return { event, before, after };
    });
  }

  /** Changes nothing. `moveCount` is how many moves had been made when these were chosen. */
  propose(play: Play, moveCount: number): Proposal | MoveRefusal {
    if (moveCount !== this.moveCount) return 'stale';
    if (moveCount + play.moves.length > MAX_MOVES) return 'too-long';
    const steps = this.stepsOf(play);
    if (typeof steps === 'string') return steps;
    return { events: steps.map(({ event }) => event), isOver: lastOf(steps).state.toAct === null };
  }

  /** Makes moves that have been stored. Throws if the rules refuse them. */
  apply(play: Play): void {
    const { seat, moves } = play;
    const steps = this.stepsOf(play);
    if (typeof steps === 'string') throw new Error(`The stored move ${this.moveCount + 1} is ${steps}.`);
    this.latest = { before: this.state, steps };
    if (steps[0]?.event.standIns?.includes(seat)) this.standIns.push(...moves.map((_, at) => this.moveCount + at));
    this.moves.push(...moves);
    for (const { event } of steps) this.log.push(event);
  }

  private get state(): GameState {
    return lastOf(this.latest.steps).state;
  }

  /** The seat is checked before each move, so that a batch can neither play for the next seat nor probe its hand. */
  private stepsOf({ seat, moves, isBot }: Play): AnyStep[] | MoveRefusal {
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
}
