import { BadDeal, IllegalMove, MIN_PLAYERS, quote } from './checks.ts';
import { lastOf } from './lists.ts';
import type { MatchRecord } from './record.ts';
import { Refusal } from './refusal.ts';
import type { Engine, GameEvent, GameState, GameView, Seat, Step } from './rules.ts';

/** One step of a match as the page gets it: what happened, and what any seat could see just after. */
export interface Beat<View, Event> {
  readonly event: Event;
  viewFor(seat: Seat | null): View;
  /** For replays alone: every card face up. */
  openViewFor(seat: Seat): View;
}

/** The one holder of a match's true state. It hands out views and open events, never the state. */
export interface Match<View extends GameView = GameView, Event extends GameEvent = GameEvent> {
  record(): MatchRecord;
  /** How many moves have been made. */
  moveCount(): number;
  /** Every beat so far: the deal's first, then each move's. */
  readonly beats: readonly (readonly Beat<View, Event>[])[];
  view(seat: Seat | null): View;
  legalMoves(view: View): readonly string[];
  holdsSecret(view: View): boolean;
  /** Makes all of the moves, or throws and makes none. */
  play(moves: readonly string[]): Beat<View, Event>[];
}

/** Replays a record. Throws a `Refusal` if its table, its deal or one of its moves is wrong. */
export function openMatch<State extends GameState, View extends GameView, Event extends GameEvent>(
  engine: Engine<State, View, Event>,
  record: MatchRecord,
): Match<View, Event> {
  const players = record.seats.length;
  if (players < MIN_PLAYERS || players > engine.maxPlayers) {
    throw new Refusal('seatCount', players, engine.maxPlayers);
  }
  const beatsOf = (steps: readonly Step<State, Event>[]): Beat<View, Event>[] =>
    steps.map((step) => ({
      event: step.event,
      viewFor: (seat) => engine.view(step.state, seat),
      openViewFor: (seat) => engine.openView(step.state, seat),
    }));

  const moves: string[] = [];
  const beats: Beat<View, Event>[][] = [];
  let state: State;

  function play(batch: readonly string[]): Beat<View, Event>[] {
    let next = state;
    const made = batch.map((move) => {
      const steps = engine.play(next, move);
      next = lastOf(steps).state;
      return beatsOf(steps);
    });
    state = next;
    moves.push(...batch);
    beats.push(...made);
    return made.flat();
  }

  try {
    const opening = engine.open({ players, seed: record.seed, deal: record.deal });
    state = lastOf(opening).state;
    beats.push(beatsOf(opening));
    for (const move of record.moves) play([move]);
  } catch (error) {
    if (error instanceof BadDeal) throw new Refusal('deal', error.reason);
    if (!(error instanceof IllegalMove)) throw error;
    throw new Refusal('move', moves.length + 1, quote(record.moves[moves.length]), error.reason);
  }

  return {
    record: () => ({ ...record, moves: [...moves] }),
    moveCount: () => moves.length,
    beats,
    view: (seat) => engine.view(state, seat),
    legalMoves: engine.legalMoves,
    holdsSecret: engine.holdsSecret,
    play,
  };
}
