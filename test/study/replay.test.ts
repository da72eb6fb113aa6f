import { describe, expect, test } from 'vitest';
import { createActor, waitFor } from 'xstate';
import { createPace } from '../../src/charts/pace.ts';
import { replayChart, timelineOf } from '../../src/charts/replay-chart.ts';
import { openMatch } from '../../src/core/match.ts';
import { GAMES } from '../../src/games/registry.ts';
import { finished, recordOf, stateOf } from '../browser/helpers/records.ts';
import { CHARTS } from '../charts/sit.ts';

describe.each([
  ['abra', 'scored'],
  ['zoo', 'judged'],
])('a replay of %s', (game, result) => {
  const record = finished(recordOf(game, ['human', 'easy']));
  const timeline = timelineOf(openMatch(GAMES[game].engine, record), result);

  function watch(beat = 0) {
    const table = {
      shown: null,
      acted: [],
      sync: (shown) => Object.assign(table, { shown }),
      show: async ({ event }) => table.acted.push(event),
    };
    const input = {
      chart: CHARTS[game],
      timeline,
      table,
      pace: createPace(() => 'instant'),
      home: 0,
      beat,
      viewpoint: 'open',
    };
    return { table, actor: createActor(replayChart, { input }).start() };
  }

  test('stops after every move and at every result', () => {
    const count = (kind) => timeline.stops.filter((stop) => stop.kind === kind).length;
    expect([count('move'), count('result')]).toEqual([record.moves.length + 1, stateOf(record).history.length]);
  });

  test('shows a seat exactly its view at any move, and the true order with all cards open', () => {
    const { table, actor } = watch();
    for (const { beat, moveCount } of timeline.stops.filter(({ kind }) => kind === 'move')) {
      const state = stateOf({ ...record, moves: record.moves.slice(0, moveCount) });
      actor.send({ type: 'SEEK', beat });
      actor.send({ type: 'LOOK', viewpoint: 1 });
      expect(table.shown.view).toEqual(GAMES[game].engine.view(state, 1));
      actor.send({ type: 'LOOK', viewpoint: 'open' });
      expect(table.shown.view.laidOpen).toEqual(state.order ?? { deck: state.deck, hands: state.hands });
    }
  });

  test('acts out each beat once, and stops at the end', async () => {
    const from = timeline.stops.at(-4).beat;
    const { table, actor } = watch(from);
    actor.send({ type: 'PLAY' });
    await waitFor(actor, (snapshot) => snapshot.matches('still'));
    expect(table.acted).toEqual(timeline.beats.slice(from + 1).map(({ event }) => event));
    expect(table.shown.view.phase).toBe('over');
  });
});
