import { type ActorRefFrom, assign, fromPromise, setup } from 'xstate';
import { itemAt } from '../core/lists.ts';
import type { Match, RecordedBeat } from '../core/match.ts';
import type { GameEvent, GameView, Seat } from '../core/rules.ts';
import { statesShowing } from './named-states.ts';
import type { Pace } from './pace.ts';
import type { ScenePort } from './ports.ts';
import type { Shown } from './shown.ts';
import type { TableChart } from './status.ts';

const REST_MS = { move: 260, result: 1800 };
/** Even at instant speed a replay that plays must be watchable. */
const SHORTEST_REST_MS = 150;

/** Whose view the replay shows; `open` turns every card face up. */
export type Viewpoint = Seat | 'open';

/** A place where a replay can rest: after a move, or at a result on the way. */
export interface Stop {
  readonly beat: number;
  readonly moveCount: number;
  readonly kind: keyof typeof REST_MS;
}

export interface Timeline {
  readonly beats: readonly RecordedBeat<GameView, GameEvent>[];
  readonly stops: readonly Stop[];
}

export function timelineOf(match: Match, resultEvent: string): Timeline {
  const stops: Stop[] = [];
  let beat = 0;
  match.beats.forEach((beats, moveCount) => {
    beats.forEach(({ event }, index) => {
      if (index === beats.length - 1) stops.push({ beat, moveCount, kind: 'move' });
      else if (event.type === resultEvent) stops.push({ beat, moveCount, kind: 'result' });
      beat++;
    });
  });
  return { beats: match.beats.flat(), stops };
}

/** The beat on which the table rests once that many moves are made. */
export function beatAfter({ stops }: Timeline, moveCount: number): number {
  return stops.findLast((stop) => stop.moveCount === moveCount)?.beat ?? 0;
}

/** The last stop at or before a beat, by its place among the stops. */
export function stopIndexAt({ stops }: Timeline, beat: number): number {
  return Math.max(
    0,
    stops.findLastIndex((stop) => stop.beat <= beat),
  );
}

/** One place in a record, as someone sees it. */
export interface ReplayStart {
  /** The game's own chart, which names the states that each beat is shown in. */
  readonly chart: TableChart;
  readonly timeline: Timeline;
  /** Who sits at the desk when all cards are open. */
  readonly home: Seat;
  readonly beat: number;
  readonly viewpoint: Viewpoint;
}

interface ReplayInput extends ReplayStart {
  readonly table: ScenePort;
  readonly pace: Pace;
}

export function shownIn({ chart, timeline, home, viewpoint, beat: index }: ReplayStart): Shown {
  const beat = itemAt(timeline.beats, index);
  const view = viewpoint === 'open' ? beat.openViewFor(home) : beat.viewFor(viewpoint);
  return {
    view,
    states: statesShowing(chart, beat.event, view),
    desk: viewpoint === 'open' ? home : viewpoint,
    log: timeline.beats.slice(0, index + 1).map(({ event }) => event),
  };
}

type ReplayEvent =
  | { type: 'PLAY' }
  | { type: 'PAUSE' }
  | { type: 'SEEK'; beat: number }
  | { type: 'LAND'; beat: number }
  | { type: 'LOOK'; viewpoint: Viewpoint };

export const replayChart = setup({
  types: {} as { context: ReplayInput; input: ReplayInput; events: ReplayEvent },
  actors: {
    perform: fromPromise<number, { context: ReplayInput; land: (beat: number) => void }>(async ({ input, signal }) => {
      const { timeline, table } = input.context;
      const beat = input.context.beat + 1;
      const after = shownIn({ ...input.context, beat });
      await table.show({ event: itemAt(timeline.beats, beat).event, after, land: () => input.land(beat) }, signal);
      return beat;
    }),
    rest: fromPromise<void, ReplayInput>(async ({ input: { timeline, pace, beat }, signal }) => {
      const stop = timeline.stops.find((candidate) => candidate.beat === beat);
      if (!stop) return;
      await Promise.all([
        pace.wait(REST_MS[stop.kind], signal),
        new Promise((resolve) => setTimeout(resolve, SHORTEST_REST_MS)),
      ]);
    }),
  },
  guards: { isAtEnd: ({ context }) => context.beat === context.timeline.beats.length - 1 },
  actions: {
    sync: ({ context }) => context.table.sync(shownIn(context)),
    goTo: assign((_, beat: number) => ({ beat })),
  },
}).createMachine({
  id: 'replay',
  context: ({ input }) => input,
  initial: 'still',
  on: {
    SEEK: { target: '.still', actions: { type: 'goTo', params: ({ event }) => event.beat } },
    LOOK: { target: '.still', actions: assign({ viewpoint: ({ event }) => event.viewpoint }) },
  },
  states: {
    still: {
      entry: 'sync',
      on: {
        PLAY: [
          { guard: 'isAtEnd', target: 'playing.resting', actions: { type: 'goTo', params: 0 } },
          { target: 'playing' },
        ],
      },
    },
    playing: {
      initial: 'performing',
      on: { PAUSE: 'still' },
      states: {
        performing: {
          invoke: {
            src: 'perform',
            input: ({ context, self }) => ({ context, land: (beat) => self.send({ type: 'LAND', beat }) }),
            onDone: { target: 'resting', actions: { type: 'goTo', params: ({ event }) => event.output } },
            onError: '#replay.still',
          },
          on: { LAND: { actions: { type: 'goTo', params: ({ event }) => event.beat } } },
        },
        resting: {
          entry: 'sync',
          always: { guard: 'isAtEnd', target: '#replay.still' },
          invoke: { src: 'rest', input: ({ context }) => context, onDone: 'performing', onError: '#replay.still' },
        },
      },
    },
  },
});

export type ReplayActor = ActorRefFrom<typeof replayChart>;
