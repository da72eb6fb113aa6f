import { assertEvent, assign, fromCallback, fromPromise, type SnapshotFrom, setup } from 'xstate';
import type { Step } from '../browser/history.ts';
import type { Viewpoint } from '../charts/replay-chart.ts';
import type { MatchRecord } from '../core/record.ts';
import type { Save } from '../storage/saves.ts';
import type { Session } from './session.ts';

export interface AppPorts {
  /** Loads all that a match needs. What it gives back puts the match on the stage. */
  prepare(save: Save): Promise<() => Session>;
  /** Whatever the host does between two matches. It always settles. */
  intermission(): Promise<void>;
}

/** A record in the replay viewer, and where to start. */
export interface ReplayRequest {
  readonly record: MatchRecord;
  readonly moveCount: number;
  readonly viewpoint: Viewpoint;
  /** It came by a link, so its player is not the viewer. */
  readonly isShared?: boolean;
  /** The saved match, which says whose seat it was and which moves were their own. */
  readonly saveId?: string;
  /** Has the choices judged. A small screen has room for only the summary or the table, and shows the one named. */
  readonly review?: 'summary' | 'table';
}

interface AppContext {
  readonly ports: AppPorts;
  /** One of `Screens`, while it is shown. */
  readonly screen: Step | null;
  readonly save: Save | null;
  readonly session: Session | null;
  readonly replay: ReplayRequest | null;
  readonly error: unknown;
}

export type AppEvent =
  | { type: 'MENU' }
  | { type: 'SHOW'; screen: Step }
  | { type: 'OPEN'; save: Save }
  | { type: 'REMATCH'; save: Save }
  | { type: 'WATCH'; replay: ReplayRequest }
  | { type: 'READY' }
  | { type: 'FINISHED' }
  | { type: 'FAILED'; error: unknown };

function present<Value>(value: Value | null): Value {
  if (value === null) throw new Error('The page has no match here.');
  return value;
}

const toError = {
  target: '#app.error',
  actions: { type: 'keepError', params: ({ event }: { event: { error: unknown } }) => event.error },
} as const;

export const appChart = setup({
  types: {} as { context: AppContext; events: AppEvent; input: AppPorts },
  actors: {
    prepare: fromPromise<Session | null, AppContext>(async ({ input, signal }) => {
      const open = await input.ports.prepare(present(input.save));
      return signal.aborted ? null : open();
    }),
    sit: fromCallback<AppEvent, Session>(({ input: session, sendBack }) => {
      session.begin({
        onOver: () => sendBack({ type: 'FINISHED' }),
        onError: (error) => sendBack({ type: 'FAILED', error }),
        onOvertaken: (save) => sendBack({ type: 'OPEN', save }),
      });
      return session.end;
    }),
    intermission: fromPromise<void, AppPorts>(({ input }) => input.intermission()),
  },
  actions: {
    takeSave: assign(({ event }) => {
      assertEvent(event, ['OPEN', 'REMATCH']);
      return { save: event.save, replay: null };
    }),
    keepError: assign((_, error: unknown) => ({ error })),
    standUp: assign(({ context }) => ({ save: context.session?.save() ?? context.save, session: null })),
  },
}).createMachine({
  id: 'app',
  context: ({ input }) => ({ ports: input, screen: null, save: null, session: null, replay: null, error: null }),
  initial: 'menu',
  on: {
    MENU: '.menu',
    SHOW: { target: '.screen', actions: assign({ save: null, replay: null, screen: ({ event }) => event.screen }) },
    OPEN: { target: '.loading', actions: 'takeSave' },
    WATCH: { target: '.replay', actions: assign({ save: null, replay: ({ event }) => event.replay }) },
    FAILED: toError,
  },
  states: {
    menu: { entry: assign({ save: null, replay: null }) },
    screen: {},
    loading: {
      invoke: {
        src: 'prepare',
        input: ({ context }) => context,
        onDone: { target: 'table', actions: assign({ session: ({ event }) => event.output }) },
        onError: toError,
      },
    },
    table: {
      invoke: {
        src: 'sit',
        input: ({ context }) => present(context.session),
        onError: toError,
      },
      exit: 'standUp',
      initial: 'playing',
      states: {
        playing: { on: { FINISHED: 'results' } },
        results: {
          entry: ({ context }) => context.session?.clearTable(),
          on: { REMATCH: { target: '#app.intermission', actions: 'takeSave' } },
        },
      },
    },
    intermission: {
      invoke: { src: 'intermission', input: ({ context }) => context.ports, onDone: 'loading', onError: 'loading' },
    },
    replay: { initial: 'loading', states: { loading: { on: { READY: 'watching' } }, watching: {} } },
    error: {},
  },
});

export type AppSnapshot = SnapshotFrom<typeof appChart>;
