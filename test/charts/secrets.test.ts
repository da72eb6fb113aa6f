import { describe, expect, test } from 'vitest';
import { GAMES, recordOf } from '../browser/helpers/records.ts';
import { sit } from './sit.ts';

const SHARED_TABLES = [
  ['human', 'human'],
  ['easy', 'human', 'easy', 'human', 'human'],
];

/** Written from the rules, not from the engines' own `holdsSecret`. */
function showsSecret(view) {
  if (view.game === 'abra') return view.peek !== null || Object.values(view.knownTops).some(Boolean);
  return view.hand.length > 0 || (view.showdown === null && view.pile.some(({ card }) => card !== null));
}

describe.each(GAMES)('in %s', (game) => {
  test.each(SHARED_TABLES.map((seats) => [seats]))('%j get a curtain exactly when there is a secret', async (seats) => {
    const counts = { curtains: 0, openTurns: 0 };
    for (const seed of [1, 2, 3]) {
      const { room, viewFrom, seen, playOut } = sit(recordOf(game, seats, { seed }));
      // The person who has asked to see, and has not had to let go of the device since.
      let holder = null;
      let movesWhenHeld = 0;
      await playOut(({ activity, shown }) => {
        const seat = shown.view.toAct;
        const since = seen.splice(0);
        expect(since.filter(({ shown }) => ![null, holder].includes(shown.view.seat))).toEqual([]);
        const keptDevice = activity === 'input' && seat === holder && room.moveCount - movesWhenHeld <= 1;
        if (activity === 'input') {
          expect(showsSecret(viewFrom(seat)), 'the turn has a secret').toBe(showsSecret(shown.view));
          if (!keptDevice) expect(shown.view.seat).toBeNull();
          if (!keptDevice) counts.openTurns++;
        } else {
          const table = since.findLast(({ by }) => by === 'sync').shown;
          expect([shown.view.seat, table.view.seat, showsSecret(shown.view)]).toEqual([null, null, false]);
        }
        if (activity === 'curtain') {
          expect([showsSecret(viewFrom(seat)), shown.desk]).toEqual([true, seat]);
          counts.curtains++;
        }
        holder = activity === 'curtain' || keptDevice ? seat : null;
        movesWhenHeld = room.moveCount;
      });
    }
    expect(counts.curtains).toBeGreaterThan(0);
    if (game === 'abra') expect(counts.openTurns).toBeGreaterThan(counts.curtains);
  });

  test('a shared match resumes behind the curtain, wherever it was left', async () => {
    const whole = sit(recordOf(game, ['human', 'human', 'human'], { seed: 2 }));
    await whole.playOut();
    const record = whole.room.record();
    for (const count of record.moves.slice(0, 60).keys()) {
      const { viewFrom, seen, rest } = sit({ ...record, moves: record.moves.slice(0, count) });
      const { activity, shown } = await rest();
      expect(activity).toBe(showsSecret(viewFrom(shown.view.toAct)) ? 'curtain' : 'input');
      expect(seen.filter(({ shown }) => shown.view.seat !== null)).toEqual([]);
    }
  });

  test('a bot’s turn shows no person’s secret on a shared device', async () => {
    const { seen, playOut } = sit(recordOf(game, ['human', 'easy', 'human', 'easy']));
    await playOut();
    const viewers = seen.filter(({ activity }) => activity === 'thinking').map(({ shown }) => shown.view.seat);
    expect(new Set(viewers)).toEqual(new Set([null]));
  });

  test.each([
    [['easy', 'human', 'easy'], 1],
    [['easy', 'easy'], null],
  ])('%j need no curtain, and see the view of seat %s alone', async (seats, viewer) => {
    const { seen, playOut } = sit(recordOf(game, seats));
    await playOut();
    expect(new Set(seen.map(({ shown }) => shown.view.seat))).toEqual(new Set([viewer]));
    expect(seen.map(({ activity }) => activity)).not.toContain('curtain');
  });

  test('no score or winner shows before the event that reveals it', async () => {
    const { seen, playOut } = sit(recordOf(game, ['human', 'easy', 'easy']));
    await playOut();
    for (const { shown } of seen) {
      const earned = [0, 0, 0];
      for (const event of shown.log) {
        if (event.type === 'collected') earned[event.loser] += event.taken;
        if (event.type === 'scored') for (const [seat, { total }] of event.marks.entries()) earned[seat] += total;
      }
      expect(shown.view.scores).toEqual(earned);
      expect(shown.view.winners.length > 0).toBe(shown.log.at(-1)?.type === 'ended');
    }
  });

  test('the words of an event wait until its animation lands', async () => {
    const early = [];
    const table = sit(recordOf(game, ['easy', 'easy']), {
      async show({ event, land }) {
        if (table.status().shown.log.includes(event)) early.push(event);
        land();
        await null;
        expect(table.status().shown.log.at(-1)).toBe(event);
      },
    });
    expect([(await table.playOut()).activity, early]).toEqual(['over', []]);
  });
});
