import { named } from './named-states.ts';
import type { Ports } from './ports.ts';
import { openingContext } from './table-context.ts';
import { tableSetup } from './table-setup.ts';

// The states that every game's chart is built from. Each is done when its job is, and the chart says what follows.

const onError = {
  target: '#failed',
  actions: { type: 'keepError', params: ({ event }: { event: { error: unknown } }) => event.error },
} as const;

/** No later move could be recorded either, so the match stops. */
const isTooLong = ({ event }: { event: { output: unknown } }) => event.output === 'too-long';
const tooLong = () => new Error('The match is too long.', { cause: 'too-long' });
const isRefused = ({ event }: { event: { output: unknown } }) => event.output !== null;

/** The building blocks that depend on a game's own events and phases. */
export function gameStates<EventType extends string, Phase extends string>() {
  const next = (type: EventType) => ({ type: 'nextBeatIs', params: type }) as const;

  /**
   * Acts out the next beat, which must be of this type. A skip ends it in the same place as its animation would, and
   * with `skipsAhead` it passes the beats that follow too, until a state stops the hurry.
   */
  const showing = (eventType: EventType, { skipsAhead = false } = {}) =>
    tableSetup.createStateConfig({
      id: eventType,
      meta: { block: 'showing', shows: eventType },
      initial: 'performing',
      states: {
        performing: {
          tags: 'showing',
          invoke: {
            src: 'perform',
            input: ({ context, self }) => ({ context, eventType, land: () => self.send({ type: 'LAND' }) }),
            onDone: 'shown',
            onError,
          },
          on: {
            LAND: { actions: 'land' },
            SKIP: { target: 'shown', actions: skipsAhead ? [{ type: 'setHurrying', params: true }] : [] },
            CATCH_UP: { target: 'shown', actions: 'catchUp' },
          },
        },
        shown: { type: 'final', entry: ['land', 'dequeue', 'sync'] },
      },
    });

  return {
    next,
    showing,
    phaseIs: (phase: Phase) => ({ type: 'phaseIs', params: phase }) as const,
    /** A phase of a turn: the event that leads into it, unless the match was resumed after that, and then a move. */
    turnAfter: (eventType: EventType) =>
      tableSetup.createStateConfig({
        initial: 'routing',
        states: {
          routing: { always: [{ guard: next(eventType), target: 'announcing' }, 'turn'] },
          announcing: { ...showing(eventType), onDone: 'turn' },
          turn: { ...turn, onDone: 'done' },
          done: { type: 'final' },
        },
      }),
  };
}

/** Lasts until the next move has arrived, whoever makes it. */
export const turn = tableSetup.createStateConfig({
  meta: { block: 'turn' },
  initial: 'routing',
  on: { UPDATE: { guard: 'followsOn', target: '.moved', actions: 'enqueue' } },
  states: {
    routing: {
      always: [
        { guard: 'hasBeats', target: 'moved' },
        { guard: 'isOthersTurn', target: 'awaiting' },
        { guard: 'needsCurtain', target: 'curtain', actions: 'seatPerson' },
        { target: 'choosing', actions: 'seatPerson' },
      ],
    },
    ...named('desk', {
      curtain: { tags: 'curtain', entry: 'sync', on: { CONTINUE: { target: 'choosing', actions: 'liftCurtain' } } },
    }),
    choosing: {
      tags: 'input',
      entry: [{ type: 'setHurrying', params: false }, 'sync'],
      on: {
        MOVE: { guard: 'isFresh', target: 'submitting', actions: 'takeChoice' },
        PROPOSE: { guard: 'isFresh', target: 'reconsidering', actions: 'takeChoice' },
        COVER: { guard: 'canCover', target: 'routing', actions: 'cover' },
      },
    },
    reconsidering: {
      tags: 'reconsidering',
      invoke: { src: 'reconsider', input: ({ context, event }) => ({ context, event }), onDone: 'submitting', onError },
      // No tap cuts the wait short, since that tap may be the slip's own echo, or a try at putting it right.
      on: {
        UNDO: 'routing',
        PROPOSE: { guard: 'isFresh', target: 'reconsidering', reenter: true, actions: 'takeChoice' },
      },
    },
    submitting: {
      tags: 'submitting',
      invoke: {
        src: 'submit',
        input: ({ context }) => context,
        onDone: [
          { guard: isTooLong, target: '#failed', actions: { type: 'keepError', params: tooLong } },
          { guard: isRefused, target: 'routing' },
        ],
        onError,
      },
    },
    awaiting: {
      tags: 'thinking',
      entry: 'sync',
      invoke: { src: 'awaitMove', input: ({ context }) => context, onError },
    },
    moved: { type: 'final' },
  },
});

/** Keeps a result up until it has been read. */
export const reading = tableSetup.createStateConfig({
  meta: { block: 'reading' },
  initial: 'routing',
  on: { CATCH_UP: { target: '.read', actions: 'catchUp' } },
  states: {
    routing: {
      always: [
        { guard: 'isCatchingUp', target: 'read' },
        { guard: 'hasNoReader', target: 'lingering' },
        { guard: 'matchWaits', target: 'waiting' },
        'glancing',
      ],
    },
    waiting: { tags: 'waiting', on: { CONTINUE: 'read' } },
    glancing: { tags: 'waiting', invoke: { src: 'glance', onDone: 'read' }, on: { CONTINUE: 'read' } },
    lingering: {
      invoke: { src: 'linger', input: ({ context }) => ({ context }), onDone: 'read', onError },
      on: { SKIP: 'read' },
    },
    read: { type: 'final', entry: 'markRead' },
  },
});

/** Leaves a result up for that long at normal speed, and waits for no press. */
export const passing = (milliseconds: number) =>
  tableSetup.createStateConfig({
    meta: { block: 'passing' },
    initial: 'lingering',
    states: {
      lingering: {
        invoke: { src: 'linger', input: ({ context }) => ({ context, milliseconds }), onDone: 'read', onError },
        on: { SKIP: 'read', CATCH_UP: { target: 'read', actions: 'catchUp' } },
      },
      read: { type: 'final', entry: 'markRead' },
    },
  });

/** Keeps up the result that decides the match. It needs no press, and neither a tap nor the speed cuts it short. */
export const closing = tableSetup.createStateConfig({
  meta: { block: 'closing' },
  initial: 'lingering',
  states: {
    lingering: {
      invoke: { src: 'close', input: ({ context }) => context, onDone: 'read', onError },
      on: { CATCH_UP: { target: 'read', actions: 'catchUp' } },
    },
    read: { type: 'final', entry: 'markRead' },
  },
});

export const over = tableSetup.createStateConfig({ id: 'over', tags: 'over', entry: 'sync' });

export const failed = tableSetup.createStateConfig({ id: 'failed', tags: 'failed' });

export const initialContext = ({ input }: { input: Ports }) => openingContext(input);

/** What a chart does in any state. It must have a state with the id `resuming`, which it enters after a gap. */
export const connected = tableSetup.createStateConfig({
  invoke: { src: 'listen', input: ({ context }) => context.ports },
  on: {
    UPDATE: [
      { guard: 'followsOn', actions: 'enqueue' },
      { guard: 'leavesGap', target: '#resuming', actions: 'takeSnapshot' },
    ],
    COVER: { guard: 'canCover', actions: ['cover', 'sync'] },
    LOCK: { actions: 'lock' },
  },
});
