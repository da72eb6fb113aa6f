import { itemAt, lastOf } from './lists.ts';
import type { Engine, GameEvent, GameState, GameView, Seat } from './rules.ts';

/** One idea, and one press by every learner. */
export interface RoomStep<Name extends string = string> {
  readonly name: Name;
  /** What the rival does first. */
  readonly lead?: readonly string[];
  /** The moves that each thing to press leads to. Someone who presses nothing is carried along by the first. */
  readonly choices: readonly (readonly string[])[];
  /** Its outcome is held back for a moment. */
  readonly isTense?: boolean;
}

/** A minute of a match for two on a fixed deal, in which every learner plays the same seat against one rival. */
export interface RoomLesson<Name extends string = string> {
  readonly deal: unknown;
  readonly seat: Seat;
  /** The table stands still after the last event of these types, since the engine goes on to deal again. */
  readonly lastEvents: readonly string[];
  /** The last only sums up, and has no outcome. */
  readonly steps: readonly RoomStep<Name>[];
}

export interface Moment {
  readonly step: number;
  readonly phase: 'asking' | 'suspense' | 'outcome';
}

/** One learner's choice at each step, as far as they have made one. */
export type Picks = readonly (number | undefined)[];

function movesUpTo({ steps }: RoomLesson, { step, phase }: Moment, picks: Picks): string[] {
  return steps.slice(0, step + 1).flatMap(({ lead = [], choices }, index) => {
    const isMade = index < step || phase === 'outcome';
    return [...lead, ...(isMade ? (choices[picks[index] ?? 0] ?? itemAt(choices, 0)) : [])];
  });
}

/** What a learner who made these picks sees at that moment. */
export function viewAt<State extends GameState, View extends GameView, Event extends GameEvent>(
  engine: Engine<State, View, Event>,
  lesson: RoomLesson,
  moment: Moment,
  picks: Picks = [],
): View {
  let { state } = lastOf(engine.open({ players: 2, seed: 0, deal: lesson.deal }));
  for (const move of movesUpTo(lesson, moment, picks)) {
    const steps = engine.play(state, move);
    ({ state } = steps.findLast(({ event }) => lesson.lastEvents.includes(event.type)) ?? lastOf(steps));
  }
  return engine.view(state, lesson.seat);
}
