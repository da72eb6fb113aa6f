import type { GameEvent } from '../core/rules.ts';
import { tableSetup } from './table-setup.ts';

// The states that both charts are built from. Each is done when its job is, and a chart says what follows in `onDone`.

const onError = {
  target: '#failed',
  actions: { type: 'keepError', params: ({ event }: { event: { error: unknown } }) => event.error },
} as const;

export function nextBeatIs<Event extends GameEvent>(...types: Event['type'][]) {
  return { type: 'nextBeatIs', params: types } as const;
}

export function phaseIs<Phase extends string>(phase: Phase) {
  return { type: 'phaseIs', params: phase } as const;
}

/** Acts out the next beat. A skip ends it in the same place as its animation would. */
export const showing = tableSetup.createStateConfig({
  initial: 'performing',
  states: {
    performing: {
      tags: 'showing',
      invoke: {
        src: 'perform',
        input: ({ context, self }) => ({ context, land: () => self.send({ type: 'LAND' }) }),
        onDone: 'shown',
        onError,
      },
      on: { LAND: { actions: 'land' }, SKIP: 'shown' },
    },
    shown: { type: 'final', entry: ['land', 'dequeue', 'sync'] },
  },
});

/** Gets one move from whoever is to act, and makes it. */
export const turn = tableSetup.createStateConfig({
  initial: 'routing',
  states: {
    routing: {
      always: [
        { guard: 'isBotToAct', target: 'bot' },
        { guard: 'needsCurtain', target: 'curtain', actions: 'seatPerson' },
        { target: 'person', actions: 'seatPerson' },
      ],
    },
    curtain: { tags: 'curtain', entry: 'sync', on: { CONTINUE: { target: 'person', actions: 'liftCurtain' } } },
    person: {
      tags: 'input',
      entry: [{ type: 'setHurrying', params: false }, 'sync'],
      on: { MOVE: { guard: 'isFresh', target: 'moving', actions: 'takeChoice' } },
    },
    bot: {
      tags: 'thinking',
      invoke: {
        src: 'think',
        input: ({ context }) => context,
        onDone: { target: 'moving', actions: { type: 'takeBotChoice', params: ({ event }) => event.output } },
        onError,
      },
    },
    moving: {
      invoke: {
        src: 'commit',
        input: ({ context }) => context,
        onDone: { target: 'moved', actions: { type: 'enqueue', params: ({ event }) => event.output } },
        onError,
      },
    },
    moved: { type: 'final' },
  },
});

/** Keeps a result up until a person has read it. */
export const reading = tableSetup.createStateConfig({
  initial: 'routing',
  states: {
    routing: { always: [{ guard: 'hasPeople', target: 'waiting' }, 'lingering'] },
    waiting: { tags: 'waiting', on: { CONTINUE: 'read' } },
    lingering: {
      invoke: { src: 'linger', input: ({ context }) => context, onDone: 'read', onError },
      on: { SKIP: 'read' },
    },
    read: { type: 'final' },
  },
});

export const over = tableSetup.createStateConfig({ id: 'over', tags: 'over', entry: 'sync' });

export const failed = tableSetup.createStateConfig({ id: 'failed', tags: 'failed' });
