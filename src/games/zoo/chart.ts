import { named } from '../../charts/named-states.ts';
import {
  closing,
  connected,
  failed,
  gameStates,
  initialContext,
  over,
  passing,
  reading,
  turn,
} from '../../charts/states.ts';
import type { TableContext } from '../../charts/table-context.ts';
import { tableSetup } from '../../charts/table-setup.ts';
import { itemAt } from '../../core/lists.ts';
import { isFaceOff, partiesOf } from './drama.ts';
import type { Phase, ZooEvent, ZooView } from './engine/types.ts';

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

const BRIEF_MS = 500;

const isOneCardBetweenBots = ({ context: { shown, ports } }: { context: TableContext }) => {
  const view = shown.view as ZooView;
  return !isFaceOff(view) && partiesOf(view).every((seat) => itemAt(ports.connection.seats, seat).player !== 'human');
};
const isLastCall = ({ context }: { context: TableContext }) => context.queue[1]?.event.type === 'ended';

/** The pile is turned in the order played, so its kinds of card come in any order. One skip passes them all. */
const turning = (event: ZooEvent['type']) => ({
  ...showing(event, { skipsAhead: true }),
  onDone: [
    { guard: next('counted'), target: 'counting' },
    { guard: next('unified'), target: 'unifying', reenter: true },
    { guard: next('banned'), target: 'banning', reenter: true },
    { target: 'verdict' },
  ],
});

const call = tableSetup.createStateConfig({
  initial: 'revealing',
  states: {
    ...named('step', {
      revealing: turning('called'),
      counting: turning('counted'),
      unifying: turning('unified'),
      banning: turning('banned'),
      verdict: {
        ...showing('judged'),
        entry: { type: 'setHurrying', params: false },
        onDone: [
          { guard: isLastCall, target: 'closing' },
          { guard: isOneCardBetweenBots, target: 'passing' },
          { target: 'reading' },
        ],
      },
      reading: { ...reading, onDone: 'collecting' },
      passing: { ...passing(BRIEF_MS), onDone: 'collecting' },
      closing: { ...closing, onDone: 'collecting' },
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
