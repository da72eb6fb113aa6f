import { lastOf } from './lists.ts';
import type { Options, OptionsSchema } from './options.ts';

export const GAME_IDS = ['abra', 'zoo'] as const;
export type GameId = (typeof GAME_IDS)[number];

/** Seats count from 0, clockwise. */
export type Seat = number;

/** Any source of numbers in [0, 1). */
export type Random = () => number;

export type Bot<View> = (view: View, random: Random) => string;

/** The fields that both games' views have. */
export interface GameView {
  readonly game: GameId;
  /** Whose view this is; null for a spectator. */
  readonly seat: Seat | null;
  /** The rules in force, the standard ones too. */
  readonly options: Options;
  readonly toAct: Seat | null;
  readonly phase: string;
  readonly scores: readonly number[];
  readonly winners: readonly Seat[];
}

export interface GameEvent {
  readonly type: string;
  /** On the first event of a move: the people's seats whose latest move, this one included, was a stand-in's. */
  readonly standIns?: readonly Seat[];
  /** On the first event of a person's move, if their seat's move before it was a stand-in's. */
  readonly isTakenBack?: true;
}

export interface StartOptions {
  readonly players: number;
  readonly seed: number;
  /** Fixes the cards. It is checked, so it may come straight from a file. */
  readonly deal?: unknown;
  /** House rules, which are checked too. */
  readonly options?: unknown;
}

export interface Outcome<State, Event> {
  readonly state: State;
  readonly events: readonly Event[];
}

/** A game as the library offers it. */
export interface Rules<State, View, Event> {
  start(table: StartOptions): Outcome<State, Event>;
  toAct(state: State): Seat | null;
  view(state: State, seat: Seat | null): View;
  legalMoves(view: View): readonly string[];
  apply(state: State, move: string): Outcome<State, Event>;
  scores(state: State): readonly number[];
  winners(state: State): readonly Seat[];
}

/** One thing that happened in the open, and the state just after it. */
export interface Step<State, Event> {
  readonly event: Event;
  readonly state: State;
}

export interface GameState {
  readonly toAct: Seat | null;
  readonly scores: readonly number[];
  readonly winners: readonly Seat[];
}

/** A game as the page runs it: a move comes back step by step, so that it can be shown that way. */
export interface Engine<State extends GameState, View extends GameView, Event extends GameEvent> {
  readonly maxPlayers: number;
  readonly options: OptionsSchema;
  open(table: StartOptions): readonly Step<State, Event>[];
  play(state: State, move: string): readonly Step<State, Event>[];
  view(state: State, seat: Seat | null): View;
  legalMoves(view: View): readonly string[];
  /** Whether the page would show this view anything that the other players must not see. */
  holdsSecret(view: View): boolean;
  /** A seat's view with every card face up. It is for replays alone. */
  openView(state: State, seat: Seat): View;
}

/** An engine whose types the caller has no need of. */
export type AnyEngine = Engine<GameState, GameView, GameEvent>;

export function rulesOf<State extends GameState, View extends GameView, Event extends GameEvent>(
  engine: Engine<State, View, Event>,
): Rules<State, View, Event> {
  const outcome = (steps: readonly Step<State, Event>[]) => ({
    state: lastOf(steps).state,
    events: steps.map((step) => step.event),
  });
  return {
    start: (table) => outcome(engine.open(table)),
    toAct: (state) => state.toAct,
    view: engine.view,
    legalMoves: engine.legalMoves,
    apply: (state, move) => outcome(engine.play(state, move)),
    scores: (state) => [...state.scores],
    winners: (state) => [...state.winners],
  };
}
