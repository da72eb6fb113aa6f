import { named } from '../../charts/named-states.ts';
import { connected, failed, gameStates, initialContext, over, reading, turn } from '../../charts/states.ts';
import { tableSetup } from '../../charts/table-setup.ts';
import type { Phase, ZooEvent } from './engine/types.ts';

const { next, phaseIs, showing, turnAfter } = gameStates<ZooEvent['type'], Phase>();

const bidding = tableSetup.createStateConfig({
  initial: 'opening',
  exit: 'conceal',
  states: {
    ...named('phase', {
      opening: { ...turn, onDone: 'claiming' },
      claiming: { ...turnAfter('cardAdded'), onDone: 'raising' },
      raising: {
        ...turnAfter('claimed'),
        onDone: [
          { guard: next('cardAdded'), target: 'claiming' },
          { guard: next('called'), target: 'called' },
          { target: 'raising', reenter: true },
        ],
      },
    }),
    called: { type: 'final' },
  },
});

const afterCount = [
  { guard: next('unified'), target: 'unifying', reenter: true },
  { guard: next('banned'), target: 'banning' },
  { target: 'verdict' },
] as const;

const call = tableSetup.createStateConfig({
  initial: 'revealing',
  states: {
    ...named('step', {
      revealing: { ...showing('called'), onDone: 'counting' },
      counting: { ...showing('counted'), onDone: afterCount },
      unifying: { ...showing('unified'), onDone: afterCount },
      banning: { ...showing('banned'), onDone: 'verdict' },
      verdict: { ...showing('judged'), onDone: 'reading' },
      reading: { ...reading, onDone: 'collecting' },
      collecting: { ...showing('collected'), onDone: 'settled' },
    }),
    settled: { type: 'final' },
  },
});

export const zooChart = tableSetup.createMachine({
  id: 'zoo',
  context: initialContext,
  invoke: connected.invoke,
  on: connected.on,
  initial: 'resuming',
  states: {
    resuming: {
      id: 'resuming',
      entry: 'sync',
      always: [
        { guard: next('dealt'), target: 'dealing' },
        { guard: next('judged'), target: 'call.verdict' },
        { guard: phaseIs('over'), target: 'over' },
        { guard: phaseIs('claiming'), target: 'bidding.claiming' },
        { guard: phaseIs('raising'), target: 'bidding.raising' },
        'bidding',
      ],
    },
    dealing: { ...showing('dealt'), onDone: 'bidding' },
    bidding: { ...bidding, onDone: 'call' },
    call: { ...call, onDone: [{ guard: next('ended'), target: 'celebrating' }, { target: 'dealing' }] },
    celebrating: { ...showing('ended'), onDone: 'over' },
    over,
    failed,
  },
});
