import { raise } from 'xstate';
import { named } from '../../charts/named-states.ts';
import { closing, connected, failed, gameStates, initialContext, over, reading } from '../../charts/states.ts';
import type { TableContext } from '../../charts/table-context.ts';
import { tableSetup } from '../../charts/table-setup.ts';
import type { GameView } from '../../core/rules.ts';
import type { AbraEvent, Phase } from './engine/types.ts';

const { next, phaseIs, showing, turnAfter } = gameStates<AbraEvent['type'], Phase>();

const isNight = (view: GameView) => 'time' in view && view.time === 'night';
const opensAtNight = ({ context }: { context: TableContext }) => isNight(context.shown.view);

/** What a move brings about, up to the next choice. */
const resolving = tableSetup.createStateConfig({
  initial: 'routing',
  states: {
    routing: {
      always: [
        { guard: next('drew'), target: 'revealing' },
        { guard: next('featherTaken'), target: 'takingFeather' },
        { guard: next('took'), target: 'graduating' },
        { guard: next('declined'), target: 'declining' },
        { guard: next('failed'), target: 'failing' },
        'resolved',
      ],
    },
    revealing: { ...showing('drew'), onDone: 'routing' },
    takingFeather: { ...showing('featherTaken'), onDone: 'routing' },
    graduating: { ...showing('took'), onDone: 'routing' },
    declining: { ...showing('declined'), onDone: 'resolved' },
    failing: { ...showing('failed'), onDone: 'routing' },
    resolved: { type: 'final' },
  },
});

const exam = tableSetup.createStateConfig({
  initial: 'drawing',
  on: { HURRY: { actions: { type: 'setHurrying', params: true } } },
  exit: [{ type: 'setHurrying', params: false }, 'conceal'],
  states: {
    ...named('phase', {
      drawing: {
        ...turnAfter('turnBegan'),
        onDone: [{ guard: next('peeked'), target: 'peeking' }, { target: 'resolving' }],
      },
      peeking: { ...turnAfter('peeked'), onDone: 'resolving' },
      validating: { ...turnAfter('offered'), onDone: 'resolving' },
    }),
    resolving: {
      ...resolving,
      onDone: [
        { guard: next('offered'), target: 'validating' },
        { guard: next('scored'), target: 'closed' },
        { target: 'drawing' },
      ],
    },
    closed: { type: 'final' },
  },
});

export const abraChart = tableSetup.createMachine({
  id: 'abra',
  context: initialContext,
  invoke: connected.invoke,
  on: connected.on,
  type: 'parallel',
  states: {
    sky: {
      initial: 'looking',
      states: {
        looking: { always: [{ guard: opensAtNight, target: 'night' }, 'day'] },
        ...named('sky', {
          day: { meta: { holdsIn: (view: GameView) => !isNight(view) }, on: { TURN_SKY: 'night' } },
          night: { meta: { holdsIn: isNight }, on: { TURN_SKY: 'day' } },
        }),
      },
    },
    play: {
      initial: 'resuming',
      states: {
        // Takes one step, so that the sky is known before anything is painted.
        resuming: { id: 'resuming', always: 'routing' },
        routing: {
          entry: 'sync',
          always: [
            { guard: next('dealt'), target: 'dealing' },
            { guard: next('scored'), target: 'marking' },
            { guard: phaseIs('over'), target: 'over' },
            { guard: phaseIs('peeking'), target: 'exam.peeking' },
            { guard: phaseIs('validating'), target: 'exam.validating' },
            'exam',
          ],
        },
        dealing: { ...showing('dealt'), onDone: 'exam' },
        exam: { ...exam, onDone: 'marking' },
        marking: { ...showing('scored'), onDone: [{ guard: next('ended'), target: 'closing' }, { target: 'reading' }] },
        closing: { ...closing, onDone: 'celebrating' },
        reading: { ...reading, onDone: [{ guard: next('dealt'), target: 'dealing' }, { target: 'betweenExams' }] },
        betweenExams: { entry: raise({ type: 'TURN_SKY' }), on: { TURN_SKY: 'skyTurning' } },
        skyTurning: { ...showing('skyTurned'), onDone: 'dealing' },
        celebrating: { ...showing('ended'), onDone: 'over' },
        over,
        failed,
      },
    },
  },
});
