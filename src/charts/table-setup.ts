import { assertEvent, assign, fromPromise, setup } from 'xstate';
import { itemAt } from '../core/lists.ts';
import type { Beat } from '../core/match.ts';
import { type PlayerKind, peopleAt } from '../core/players.ts';
import { hashSeed, STREAMS } from '../core/random.ts';
import type { GameEvent, GameView, Seat } from '../core/rules.ts';
import type { Ports } from './ports.ts';
import { type Shown, shownAfter, shownAt } from './shown.ts';

/** A bot takes this long over every move, so that its timing tells nothing of its cards. */
const THINKING_MS = 200;
/** With no person to press "continue", a result stays up this long. */
const READING_MS = 2200;

type AnyBeat = Beat<GameView, GameEvent>;

export interface TableContext {
  readonly ports: Ports;
  readonly players: readonly PlayerKind[];
  readonly people: readonly Seat[];
  /** Whose secrets may be on screen. Where people share a device, only one who has lifted the curtain. */
  readonly viewer: Seat | null;
  readonly shown: Shown;
  /** Beats that have happened and are yet to be shown; the first may be on show. */
  readonly queue: readonly AnyBeat[];
  /** The moves chosen in this turn, on their way to the match. */
  readonly chosen: readonly string[];
  /** Bots play and beats pass without delay. */
  readonly hurrying: boolean;
  readonly error: unknown;
}

export type TableEvent =
  /** `moveCount` is how many moves had been made when these were offered; a stale choice is dropped. */
  { type: 'MOVE'; moves: readonly string[]; moveCount: number } | { type: 'CONTINUE' | 'SKIP' | 'HURRY' | 'LAND' };

export type TableTag = 'input' | 'curtain' | 'waiting' | 'showing' | 'thinking' | 'over' | 'failed';

export function initialContext({ input: ports }: { input: Ports }): TableContext {
  const { match } = ports;
  const { seats } = match.record();
  const people = peopleAt(seats);
  const viewer = people.length === 1 ? itemAt(people, 0) : null;
  const shown = shownAt(match, match.moveCount(), viewer, people[0] ?? 0);
  const isNew = match.moveCount() === 0;
  return {
    ports,
    players: seats.map(({ player }) => player),
    people,
    viewer,
    shown: isNew ? { ...shown, log: [] } : shown,
    queue: isNew ? itemAt(match.beats, 0) : [],
    chosen: [],
    hurrying: false,
    error: null,
  };
}

const isShared = ({ people }: TableContext) => people.length > 1;

function seatToAct({ shown }: TableContext): Seat {
  if (shown.view.toAct === null) throw new Error('A turn began with nobody to act.');
  return shown.view.toAct;
}

function landed({ shown, queue, viewer }: TableContext): Shown {
  const beat = itemAt(queue, 0);
  return shown.log.at(-1) === beat.event ? shown : shownAfter(shown, beat, viewer);
}

const perform = fromPromise<void, { context: TableContext; land: () => void }>(async ({ input, signal }) => {
  const { context, land } = input;
  const { table, pace } = context.ports;
  await pace.released(signal);
  if (context.hurrying || signal.aborted) return;
  await table.show({ event: itemAt(context.queue, 0).event, after: landed(context), land }, signal);
});

const think = fromPromise<string, TableContext>(async ({ input: context, signal }) => {
  const { match, pace, askBot } = context.ports;
  const seat = seatToAct(context);
  const level = itemAt(context.players, seat);
  if (level === 'human') throw new Error('A person was asked for a bot’s move.');
  const seed = hashSeed(STREAMS.bot, match.record().seed, match.moveCount());
  const [move] = await Promise.all([
    askBot({ level, view: match.view(seat), seed }),
    pace.wait(context.hurrying ? 0 : THINKING_MS, signal),
  ]);
  await pace.released(signal);
  return move;
});

/** A move is made and saved before any of it is shown, so an animation can be cut short at no cost. */
const commit = fromPromise<readonly AnyBeat[], TableContext>(async ({ input: { ports, chosen } }) => {
  const beats = ports.match.play(chosen);
  ports.save(ports.match.record());
  return beats;
});

const linger = fromPromise<void, TableContext>(({ input, signal }) => input.ports.pace.wait(READING_MS, signal));

/** The vocabulary that both games' charts are written in. */
export const tableSetup = setup({
  types: {} as { context: TableContext; events: TableEvent; input: Ports; tags: TableTag },
  actors: { perform, think, commit, linger },
  guards: {
    hasBeats: ({ context }) => context.queue.length > 0,
    nextBeatIs: ({ context }, types: readonly string[]) => types.includes(context.queue[0]?.event.type ?? ''),
    phaseIs: ({ context }, phase: string) => context.shown.view.phase === phase,
    hasPeople: ({ context }) => context.people.length > 0,
    isBotToAct: ({ context }) => !context.people.includes(seatToAct(context)),
    needsCurtain: ({ context }) => {
      const { match } = context.ports;
      const seat = seatToAct(context);
      return context.viewer !== seat && match.holdsSecret(match.view(seat));
    },
    isFresh: ({ context, event }) => event.type === 'MOVE' && event.moveCount === context.ports.match.moveCount(),
  },
  actions: {
    sync: ({ context }) => context.ports.table.sync(context.shown),
    land: assign({ shown: ({ context }) => landed(context) }),
    dequeue: assign({ queue: ({ context }) => context.queue.slice(1) }),
    enqueue: assign(({ context }, queue: readonly AnyBeat[]) => {
      const keepsDevice = !isShared(context) || context.ports.match.view(null).toAct === context.viewer;
      return { queue, viewer: keepsDevice ? context.viewer : null };
    }),
    conceal: assign({ viewer: ({ context }) => (isShared(context) ? null : context.viewer) }),
    seatPerson: assign({ shown: ({ context }) => ({ ...context.shown, desk: seatToAct(context) }) }),
    liftCurtain: assign(({ context }) => {
      const viewer = seatToAct(context);
      return { viewer, shown: { ...context.shown, view: context.ports.match.view(viewer) } };
    }),
    takeChoice: assign(({ event }) => {
      assertEvent(event, 'MOVE');
      return { chosen: event.moves };
    }),
    takeBotChoice: assign((_, move: string) => ({ chosen: [move] })),
    setHurrying: assign((_, hurrying: boolean) => ({ hurrying })),
    keepError: assign((_, error: unknown) => ({ error })),
  },
});
