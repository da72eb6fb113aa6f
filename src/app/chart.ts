import { type Actor, assign, fromCallback, fromPromise, raise, type SnapshotFrom, setup } from 'xstate';
import { currentScreen, MENU, type Navigation, type Places } from '../browser/places.ts';
import { store } from '../core/store.ts';
import { isSameScreen } from './navigation.ts';
import type { OnlineContent, OnlineTable } from './online/online-table.ts';
import type { PuzzleSession } from './puzzles/puzzle-session.ts';
import type { Session, TableSession } from './run-table.ts';
import { onlineProps, propsOf, SCREEN_NAMES, type Screens } from './screens.ts';

/**
 * Loading opens nothing, since the player may have left meanwhile. The function that it gives back does, and if
 * that takes time, it closes again what it has opened when the signal aborts.
 */
type Loading<Opened> = Promise<(signal: AbortSignal) => Opened | Promise<Opened>>;

export interface AppPorts {
  loadMatch(match: Screens['match']): Loading<Session>;
  /** Null if there is no such puzzle any more. */
  loadPuzzle(puzzle: Screens['puzzle']): Loading<PuzzleSession | null>;
  /** Null if the code is none, or this copy of the game has no server. */
  loadOnlineTable(code: string, isStage?: boolean): Loading<OnlineTable | null>;
  /** Whatever the host does between two matches. It always settles. */
  intermission(): Promise<void>;
}

interface AppContext {
  readonly ports: AppPorts;
  readonly places: Places;
  /** Counts each time that a screen is opened, so that opening one again starts it afresh. */
  readonly openings: number;
  /** The match on the stage, local or online. */
  readonly session: Session | null;
  readonly puzzle: PuzzleSession | null;
  readonly online: Partial<Screens['online']> & { readonly table: OnlineTable | null; readonly content: OnlineContent };
  readonly error: unknown;
}

export type AppEvent =
  /** With `isRematch`, the host has its turn first. */
  | { type: 'GO'; places: Places; isRematch?: boolean }
  | { type: 'KEEP'; index: number; key: string; value: unknown }
  /** Opens the current screen again, from what is stored. */
  | { type: 'REOPEN' }
  | { type: 'ONLINE'; content: OnlineContent }
  | { type: 'READY' | 'FINISHED' }
  | { type: 'FAILED'; error: unknown };

function present<Value>(value: Value | null | undefined): Value {
  if (value === null || value === undefined) throw new Error('The page lacks what this screen shows.');
  return value;
}

const loader = <Opened>(load: (context: AppContext) => Loading<Opened>) =>
  fromPromise<Opened | null, AppContext>(async ({ input, signal }) => {
    const open = await load(input);
    return signal.aborted ? null : open(signal);
  });

const input = ({ context }: { context: AppContext }) => context;

const onError = {
  target: '#error',
  actions: { type: 'keepError', params: ({ event }: { event: { error: unknown } }) => event.error },
} as const;

const NOT_ONLINE = { table: null, content: 'connecting' } as const;

function isSameTable({ online, places }: AppContext): boolean {
  const wanted = onlineProps(places);
  return online.code === wanted?.code && online.isStage === wanted?.isStage;
}

const appSetup = setup({
  types: {} as {
    context: AppContext;
    events: AppEvent;
    input: AppPorts;
    /** `form`: a screen of choices. `noMatch`: an online table without one to show. `stage`: a scene is up. */
    tags: 'form' | 'noMatch' | 'loading' | 'stage' | 'playing' | 'results';
  },
  actors: {
    loadMatch: loader(({ ports, places }) => ports.loadMatch(propsOf(places, 'match'))),
    loadPuzzle: loader(({ ports, places }) => ports.loadPuzzle(propsOf(places, 'puzzle'))),
    loadOnlineTable: loader(({ ports, online }) => ports.loadOnlineTable(present(online.code), online.isStage)),
    loadOnlineMatch: loader(({ online }) => present(online.table).loadMatch()),
    runSession: fromCallback<AppEvent, TableSession>(({ input: session, sendBack }) => {
      session.begin({
        onOver: () => sendBack({ type: 'FINISHED' }),
        onError: (error) => sendBack({ type: 'FAILED', error }),
        onOvertaken: () => sendBack({ type: 'REOPEN' }),
      });
      return session.end;
    }),
    followOnlineTable: fromCallback<AppEvent, OnlineTable | null>(({ input: table, sendBack }) => {
      const tell = (content: OnlineContent) => sendBack({ type: 'ONLINE', content });
      tell(table?.content.get() ?? 'unreachable');
      table?.content.watch(tell);
      return table?.close;
    }),
    intermission: fromPromise<void, AppContext>(({ input }) => input.ports.intermission()),
  },
  guards: {
    screenIs: ({ context }, name: string) => currentScreen(context.places).name === name,
    staysOnScreen: ({ context, event }) =>
      event.type === 'GO' && isSameScreen(currentScreen(event.places), currentScreen(context.places)),
    isRematch: ({ event }) => event.type === 'GO' && event.isRematch === true,
    contentIs: ({ context }, content: OnlineContent) => isSameTable(context) && context.online.content === content,
    isOtherTable: ({ context }) => !isSameTable(context),
    hasPuzzle: ({ context }) => context.puzzle !== null,
    hasTable: ({ context }) => context.online.code !== undefined,
  },
  actions: {
    takePlaces: assign(({ event }) => (event.type === 'GO' ? { places: event.places } : {})),
    keepError: assign((_, error: unknown) => ({ error })),
  },
});

/** A match on the stage, and then its results. */
const table = appSetup.createStateConfig({
  tags: 'stage',
  invoke: { src: 'runSession', input: ({ context }) => present(context.session), onError },
  exit: assign({ session: null }),
  initial: 'playing',
  states: {
    playing: { tags: 'playing', on: { FINISHED: 'results' } },
    results: { tags: 'results', entry: ({ context }) => context.session?.clearTable() },
  },
});

const loadingTable = (src: 'loadMatch' | 'loadOnlineMatch') =>
  appSetup.createStateConfig({
    tags: 'loading',
    invoke: {
      src,
      input,
      onDone: { target: 'table', actions: assign({ session: ({ event }) => event.output }) },
      onError,
    },
  });

/** The screen that is up. Dialogs lie over any of them, and change only the places. */
const screen = appSetup.createStateConfig({
  initial: 'routing',
  on: {
    GO: [
      { guard: 'staysOnScreen', actions: 'takePlaces' },
      { target: '.routing', actions: 'takePlaces' },
    ],
    REOPEN: '.routing',
    FAILED: onError,
  },
  states: {
    routing: {
      entry: assign({ openings: ({ context }) => context.openings + 1 }),
      always: SCREEN_NAMES.map((name) => ({ guard: { type: 'screenIs', params: name } as const, target: name })),
    },
    menu: { tags: 'form' },
    journey: { tags: 'form' },
    setup: { tags: 'form' },
    friends: { tags: 'form' },
    puzzles: { tags: 'form' },
    puzzle: {
      initial: 'loading',
      states: {
        loading: {
          invoke: {
            src: 'loadPuzzle',
            input,
            onDone: { target: 'routing', actions: assign({ puzzle: ({ event }) => event.output }) },
            onError,
          },
        },
        routing: { always: [{ guard: 'hasPuzzle', target: 'table' }, 'gone'] },
        table: {
          tags: 'stage',
          invoke: { src: 'runSession', input: ({ context }) => present(context.puzzle), onError },
          exit: assign({ puzzle: null }),
        },
        gone: {},
      },
    },
    match: {
      initial: 'loading',
      on: { GO: { guard: 'isRematch', target: '.intermission', actions: 'takePlaces' } },
      states: {
        loading: loadingTable('loadMatch'),
        table,
        intermission: { invoke: { src: 'intermission', input, onDone: 'loading', onError: 'loading' } },
      },
    },
    online: {
      initial: 'connecting',
      on: { ONLINE: '.connecting' },
      states: {
        connecting: {
          tags: 'noMatch',
          always: [
            { guard: { type: 'contentIs', params: 'unreachable' }, target: 'unreachable' },
            { guard: { type: 'contentIs', params: 'lobby' }, target: 'lobby' },
            { guard: { type: 'contentIs', params: 'match' }, target: 'loading' },
          ],
        },
        unreachable: { tags: ['noMatch', 'form'] },
        lobby: { tags: 'noMatch' },
        loading: loadingTable('loadOnlineMatch'),
        table,
      },
    },
    replay: { tags: 'stage', initial: 'loading', states: { loading: { on: { READY: 'watching' } }, watching: {} } },
    error: { id: 'error', on: { GO: { target: 'routing', actions: 'takePlaces' } } },
  },
});

/** The connection to an online table, which is open for as long as that table is among the places. */
const connection = appSetup.createStateConfig({
  initial: 'closed',
  always: { guard: 'isOtherTable', target: '.closed' },
  states: {
    closed: {
      entry: assign({ online: ({ context }) => ({ ...NOT_ONLINE, ...onlineProps(context.places) }) }),
      always: { guard: 'hasTable', target: 'opening' },
    },
    opening: {
      invoke: {
        src: 'loadOnlineTable',
        input,
        onDone: {
          target: 'open',
          actions: assign({ online: ({ context, event }) => ({ ...context.online, table: event.output }) }),
        },
        onError: { actions: raise(({ event }) => ({ type: 'FAILED', error: event.error })) },
      },
    },
    open: {
      invoke: { src: 'followOnlineTable', input: ({ context }) => context.online.table },
      on: {
        ONLINE: {
          actions: assign({ online: ({ context, event }) => ({ ...context.online, content: event.content }) }),
        },
      },
    },
  },
});

/** It alone knows where the player is. The screens show its state, and the browser's history mirrors its places. */
export const appChart = appSetup.createMachine({
  id: 'app',
  context: ({ input: ports }) => ({
    ports,
    places: [MENU],
    openings: 0,
    session: null,
    puzzle: null,
    online: NOT_ONLINE,
    error: null,
  }),
  type: 'parallel',
  on: {
    KEEP: {
      actions: assign({
        places: ({ context: { places }, event: { index, key, value } }) =>
          places.map((place, at) => (at === index ? { ...place, kept: { ...place.kept, [key]: value } } : place)),
      }),
    },
  },
  states: { screen, connection },
});

export type App = Actor<typeof appChart>;
export type AppSnapshot = SnapshotFrom<typeof appChart>;

export function navigationOf(app: App): Navigation {
  const changes = store(app.getSnapshot().context.places);
  app.subscribe(({ context }) => changes.set(context.places));
  return {
    get: () => app.getSnapshot().context.places,
    watch: changes.watch,
    go: (places) => app.send({ type: 'GO', places }),
    keep: (index, key, value) => app.send({ type: 'KEEP', index, key, value }),
  };
}
