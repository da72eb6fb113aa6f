import { assertEvent, assign, fromCallback, fromPromise, setup } from 'xstate';
import { itemAt } from '../core/lists.ts';
import { type Beat, type MoveRefusal, type Update, viewOf } from '../room/connection.ts';
import type { StateMeta } from './named-states.ts';
import { delay, GLANCING_MS } from './pace.ts';
import type { Ports } from './ports.ts';
import { isShared, landed, openingContext, received, seatToAct, seenBy, type TableContext } from './table-context.ts';

/** A bot takes this long over every move, so that its timing tells nothing of its cards. */
const THINKING_MS = 200;
/** With no person to press "continue", a result stays up this long at normal speed. */
const LINGERING_MS = 2200;
/** The result that decides a match stays up at least this long. */
export const CLOSING_MS = 2500;
/** A move that may have been a slip can be taken back for this long. */
export const UNDO_MS = 1600;

export type TableEvent =
  /** `moveCount` is how many moves had been made when these were offered; a stale choice is dropped. */
  | { type: 'MOVE'; moves: readonly string[]; moveCount: number }
  /** A move that is made after `UNDO_MS`, unless `UNDO` or another comes first. At instant speed only a finger's waits. */
  | { type: 'PROPOSE'; moves: readonly string[]; moveCount: number; byTouch: boolean }
  | { type: 'LOCK'; isLocked: boolean }
  | { type: 'UPDATE'; update: Update }
  /** Passes all that is queued, or only what comes before that beat. */
  | { type: 'CATCH_UP'; upTo?: Beat | undefined }
  | { type: 'CONTINUE' | 'SKIP' | 'HURRY' | 'COVER' | 'UNDO' | 'LAND' | 'TURN_SKY' };

export type TableTag =
  'input' | 'reconsidering' | 'submitting' | 'curtain' | 'waiting' | 'showing' | 'thinking' | 'over' | 'failed';

interface Performance {
  readonly context: TableContext;
  readonly eventType: string;
  land(): void;
}

const perform = fromPromise<void, Performance>(async ({ input: { context, eventType, land }, signal }) => {
  const { scene, pace } = context.ports;
  const { event } = itemAt(context.queue, 0);
  if (event.type !== eventType) throw new Error(`The chart came to show "${eventType}", but next is "${event.type}".`);
  await pace.released(signal);
  if (context.isHurrying || context.isCatchingUp || signal.aborted) return;
  await scene.show({ event, after: landed(context).shown, land }, signal);
});

const listen = fromCallback<TableEvent, Ports>(({ input, sendBack }) =>
  input.connection.watch((update) => sendBack({ type: 'UPDATE', update })),
);

const awaitMove = fromPromise<void, TableContext>(async ({ input: { ports, moveCount, isHurrying }, signal }) => {
  await ports.pace.wait(isHurrying ? 0 : THINKING_MS, signal);
  if (!signal.aborted) ports.connection.ready(moveCount);
});

const submit = fromPromise<MoveRefusal | null, TableContext>(({ input: context }) =>
  context.ports.connection.submit(seatToAct(context), context.chosen, context.moveCount),
);

const reconsider = fromPromise<void, { context: TableContext; event: TableEvent }>(async ({ input, signal }) => {
  const { pace } = input.context.ports;
  assertEvent(input.event, 'PROPOSE');
  if (input.event.byTouch || pace.stretch() > 0) await delay(UNDO_MS, signal);
  await pace.released(signal);
});

const linger = fromPromise<void, { context: TableContext; milliseconds?: number }>(
  ({ input: { context, milliseconds }, signal }) => {
    const { pace, connection } = context.ports;
    // Online, a stage and a watcher get as long as the players do.
    const usual = connection.waitsForTable ? LINGERING_MS : GLANCING_MS;
    return pace.wait(context.isCatchingUp ? 0 : (milliseconds ?? usual), signal);
  },
);

const close = fromPromise<void, TableContext>(async ({ input: { ports, isCatchingUp }, signal }) => {
  if (!isCatchingUp) await ports.pace.waitForReader(CLOSING_MS, signal);
});

const glance = fromPromise<void>(({ signal }) => delay(GLANCING_MS, signal));

const holdsSecret = (context: TableContext) =>
  context.ports.rules.holdsSecret(viewOf(context.views, seatToAct(context)));

/** The vocabulary that every game's chart is written in. */
export const tableSetup = setup({
  types: {} as { context: TableContext; events: TableEvent; input: Ports; tags: TableTag; meta: StateMeta },
  actors: { perform, listen, awaitMove, submit, reconsider, linger, close, glance },
  guards: {
    hasBeats: ({ context }) => context.queue.length > 0,
    nextBeatIs: ({ context }, type: string) => context.queue[0]?.event.type === type,
    phaseIs: ({ context }, phase: string) => context.shown.view.phase === phase,
    hasNoReader: ({ context }) => context.ports.connection.mine.length === 0,
    matchWaits: ({ context }) => context.ports.connection.waitsForTable,
    isCatchingUp: ({ context }) => context.isCatchingUp,
    isOthersTurn: ({ context }) => !context.ports.connection.mine.includes(seatToAct(context)),
    needsCurtain: ({ context }) => context.viewer !== seatToAct(context) && holdsSecret(context),
    canCover: ({ context }) => isShared(context) && context.viewer !== null,
    isFresh: ({ context, event }) => 'moves' in event && event.moveCount === context.moveCount,
    followsOn: ({ context, event }) => event.type === 'UPDATE' && event.update.from === context.moveCount,
    leavesGap: ({ context, event }) => event.type === 'UPDATE' && event.update.moveCount > context.moveCount,
  },
  actions: {
    sync: ({ context }) => context.ports.scene.sync(context.shown),
    nameState: assign(({ context: { shown } }, { group, name }: { group: string; name?: string }) => ({
      shown: { ...shown, states: { ...shown.states, [group]: name } },
    })),
    enqueue: assign(({ context, event }) => {
      assertEvent(event, 'UPDATE');
      return received(context, event.update);
    }),
    takeSnapshot: assign(({ context }) => openingContext(context.ports, context.shown.states)),
    land: assign(({ context }) => landed(context)),
    dequeue: assign(({ context: { queue, isCatchingUp, catchesUpTo } }) => ({
      queue: queue.slice(1),
      isCatchingUp: isCatchingUp && queue.length > 1 && queue[1] !== catchesUpTo,
    })),
    catchUp: assign(({ context, event }) => {
      assertEvent(event, 'CATCH_UP');
      return { isCatchingUp: context.queue.length > 0, catchesUpTo: event.upTo };
    }),
    setHurrying: assign((_, isHurrying: boolean) => ({ isHurrying })),
    seatPerson: assign({ shown: ({ context }) => ({ ...context.shown, desk: seatToAct(context) }) }),
    liftCurtain: assign(({ context }) => seenBy(context, seatToAct(context))),
    /** From the next beat on. */
    conceal: assign({ viewer: ({ context }) => (isShared(context) ? null : context.viewer) }),
    cover: assign(({ context }) => seenBy(context, null)),
    takeChoice: assign(({ event }) => {
      assertEvent(event, ['MOVE', 'PROPOSE']);
      return { chosen: event.moves };
    }),
    markRead: ({ context }) => context.ports.onResultRead(),
    lock: assign(({ event }) => {
      assertEvent(event, 'LOCK');
      return { isLocked: event.isLocked };
    }),
    keepError: assign((_, error: unknown) => ({ error })),
  },
});
