import { failed, nextBeatIs, over, phaseIs, reading, showing, turn } from '../../charts/states.ts';
import { initialContext, tableSetup } from '../../charts/table-setup.ts';
import type { GameView } from '../../core/rules.ts';
import type { AbraEvent, Phase } from './engine/types.ts';

const next = nextBeatIs<AbraEvent>;
const phase = phaseIs<Phase>;
const isNight = (view: GameView) => 'time' in view && view.time === 'night';

export const abraChart = tableSetup.createMachine({
  id: 'abra',
  context: initialContext,
  initial: 'resuming',
  states: {
    resuming: {
      entry: 'sync',
      always: [{ guard: next('dealt'), target: 'dealing' }, { guard: phase('over'), target: 'over' }, 'exam'],
    },
    dealing: { ...showing, onDone: 'exam' },
    exam: {
      type: 'parallel',
      on: { HURRY: { actions: { type: 'setHurrying', params: true } } },
      exit: [{ type: 'setHurrying', params: false }, 'conceal'],
      states: {
        sky: {
          initial: 'looking',
          states: {
            looking: { always: [{ guard: ({ context }) => isNight(context.shown.view), target: 'night' }, 'day'] },
            day: {},
            night: {},
          },
        },
        play: {
          initial: 'routing',
          states: {
            routing: {
              always: [
                { guard: next('scored'), target: '#abra.scoring' },
                { guard: 'hasBeats', target: 'resolving' },
                { guard: phase('peeking'), target: 'peeking' },
                { guard: phase('validating'), target: 'validating' },
                'drawing',
              ],
            },
            drawing: { ...turn, onDone: 'routing' },
            peeking: { ...turn, onDone: 'routing' },
            validating: { ...turn, onDone: 'routing' },
            resolving: { ...showing, onDone: 'routing' },
          },
        },
      },
    },
    scoring: {
      initial: 'counting',
      states: {
        counting: { ...showing, onDone: 'reading' },
        reading: { ...reading, onDone: 'read' },
        read: { type: 'final' },
      },
      onDone: [{ guard: next('ended'), target: 'celebrating' }, { target: 'skyTurning' }],
    },
    skyTurning: { ...showing, onDone: 'dealing' },
    celebrating: { ...showing, onDone: 'over' },
    over,
    failed,
  },
});
