import { failed, nextBeatIs, over, phaseIs, reading, showing, turn } from '../../charts/states.ts';
import { initialContext, tableSetup } from '../../charts/table-setup.ts';
import type { Phase, ZooEvent } from './engine/types.ts';

const next = nextBeatIs<ZooEvent>;
const phase = phaseIs<Phase>;

export const zooChart = tableSetup.createMachine({
  id: 'zoo',
  context: initialContext,
  initial: 'resuming',
  states: {
    resuming: {
      entry: 'sync',
      always: [{ guard: next('dealt'), target: 'dealing' }, { guard: phase('over'), target: 'over' }, 'bidding'],
    },
    dealing: { ...showing, onDone: 'bidding' },
    bidding: {
      initial: 'routing',
      exit: 'conceal',
      states: {
        routing: {
          always: [
            { guard: next('called'), target: '#zoo.call' },
            { guard: 'hasBeats', target: 'boasting' },
            { guard: phase('opening'), target: 'opening' },
            { guard: phase('claiming'), target: 'claiming' },
            'raising',
          ],
        },
        opening: { ...turn, onDone: 'routing' },
        raising: { ...turn, onDone: 'routing' },
        claiming: { ...turn, onDone: 'routing' },
        boasting: { ...showing, onDone: 'routing' },
      },
    },
    call: {
      initial: 'revealing',
      states: {
        revealing: { ...showing, onDone: 'counting' },
        counting: { ...showing, onDone: 'routing' },
        routing: {
          always: [
            { guard: next('unified'), target: 'unifying' },
            { guard: next('banned'), target: 'banning' },
            'verdict',
          ],
        },
        unifying: { ...showing, onDone: 'routing' },
        banning: { ...showing, onDone: 'verdict' },
        verdict: { ...showing, onDone: 'reading' },
        reading: { ...reading, onDone: 'collecting' },
        collecting: { ...showing, onDone: 'settled' },
        settled: { type: 'final' },
      },
      onDone: [{ guard: next('ended'), target: 'celebrating' }, { target: 'refilling' }],
    },
    refilling: { ...showing, onDone: 'bidding' },
    celebrating: { ...showing, onDone: 'over' },
    over,
    failed,
  },
});
