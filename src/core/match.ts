import { BadDeal, IllegalMove, MIN_PLAYERS, quote } from './checks.ts';
import { lastOf } from './lists.ts';
import { BadOption } from './options.ts';
import type { MatchRecord } from './record.ts';
import { Refusal } from './refusal.ts';
import type { Engine, GameEvent, GameState, GameView, Seat, Step } from './rules.ts';
import { markStandIns } from './stand-ins.ts';

/** One step of a record: what happened, and what any seat could see just after. */
export interface RecordedBeat<View, Event> {
  readonly event: Event;
  viewFor(seat: Seat | null): View;
  /** For replays alone: every card face up. */
  openViewFor(seat: Seat): View;
}

/** A record played through, for replays and reviews. A match under way is a `Room`. */
export interface Match<View extends GameView = GameView, Event extends GameEvent = GameEvent> {
  record(): MatchRecord;
  /** How many moves have been made. */
  moveCount(): number;
  /** Every beat so far: the deal's first, then each move's. */
  readonly beats: readonly (readonly RecordedBeat<View, Event>[])[];
  view(seat: Seat | null): View;
  legalMoves(view: View): readonly string[];
}

/** The steps of the deal, and then of each move. Throws a `Refusal` if the table, the deal or a move is wrong. */
export function replaySteps<State extends GameState, View extends GameView, Event extends GameEvent>(
  engine: Engine<State, View, Event>,
  record: MatchRecord,
): (readonly Step<State, Event>[])[] {
  const players = record.seats.length;
  if (players < MIN_PLAYERS || players > engine.maxPlayers) {
    throw new Refusal('seatCount', { found: players, most: engine.maxPlayers });
  }
  const history: (readonly Step<State, Event>[])[] = [];
  const places = new Set(record.standIns);
  try {
    history.push(engine.open({ players, seed: record.seed, deal: record.deal, options: record.options }));
    for (const [place, move] of record.moves.entries()) {
      const last = lastOf(history);
      const { state } = lastOf(last);
      history.push(markStandIns(engine.play(state, move), last, { seat: state.toAct, isStandIn: places.has(place) }));
    }
  } catch (error) {
    if (error instanceof BadOption) throw new Refusal(...error.fault);
    if (error instanceof BadDeal) throw new Refusal('deal', { reason: error.reason });
    if (!(error instanceof IllegalMove)) throw error;
    throw new Refusal('move', {
      number: history.length,
      move: quote(record.moves[history.length - 1]),
      reason: error.reason,
    });
  }
  return history;
}

/** Replays a record. Throws a `Refusal` if it is wrong. */
export function openMatch<State extends GameState, View extends GameView, Event extends GameEvent>(
  engine: Engine<State, View, Event>,
  record: MatchRecord,
): Match<View, Event> {
  const history = replaySteps(engine, record);
  const { state } = lastOf(lastOf(history));
  return {
    record: () => record,
    moveCount: () => record.moves.length,
    beats: history.map((steps) =>
      steps.map((step) => ({
        event: step.event,
        viewFor: (seat) => engine.view(step.state, seat),
        openViewFor: (seat) => engine.openView(step.state, seat),
      })),
    ),
    view: (seat) => engine.view(state, seat),
    legalMoves: engine.legalMoves,
  };
}
