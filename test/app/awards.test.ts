import { expect, test } from 'vitest';
import { openMatch } from '../../src/core/match.ts';
import { awardsOf as abraAwards } from '../../src/games/abra/awards.ts';
import { drawOdds } from '../../src/games/abra/engine/odds.ts';
import { GAMES } from '../../src/games/registry.ts';
import { awardsOf as zooAwards } from '../../src/games/zoo/awards.ts';
import { chooseAwards } from '../../src/screens/results/awards.tsx';
import { percent } from '../../src/text/language.ts';
import { profilesOf } from '../../src/ui/profiles.ts';
import { finished, recordOf } from '../browser/helpers/records.ts';
import { STANDARD } from '../engines/standard.ts';

const bid = (seat, count, animal, from = 'hand') => ({ seat, count, animal, from });
const pileOf = (...cards) => cards.map((card) => ({ card }));

test('Abra’s narrowest escape and toughest luck have the risks that the table showed', () => {
  const titles = new Set();
  for (let seed = 1; seed <= 25; seed++) {
    const record = finished(recordOf('abra', ['human', 'easy', 'easy'], { seed }));
    const match = openMatch(GAMES.abra.engine, record);
    const draws = record.moves.flatMap((move, index) => {
      const before = match.beats[index].at(-1);
      const seat = before.viewFor(null).toAct;
      const [kind, pile] = move.split(' ');
      if (kind !== 'draw' || before.viewFor(seat).knownTops[pile]) return [];
      const failed = match.beats[index + 1].some(({ event }) => event.type === 'failed');
      return [{ seat, failed, risk: drawOdds(before.viewFor(seat), seat, pile).fail }];
    });
    for (const { title, seat, detail } of abraAwards(match.view(null), [0, 1, 2])) {
      titles.add(title);
      if (title === 'Best exam') {
        const totals = match.view(null).history.map(({ marks }) => marks.map(({ total }) => total));
        const best = Math.max(...totals.flat());
        expect(detail).toBe(`${best} points in exam ${totals.findIndex((exam) => exam[seat] === best) + 1}`);
        continue;
      }
      const among = draws.filter(({ failed }) => failed === (title === 'Toughest luck'));
      const risk = Math[title === 'Toughest luck' ? 'min' : 'max'](...among.map((draw) => draw.risk));
      expect(detail).toContain(` ${percent(risk)}`);
      expect(among).toContainEqual(expect.objectContaining({ seat, risk }));
    }
  }
  expect(titles.size).toBe(3);
});

test('Zoo’s boldest bluff is judged on the pile as it was, and is one that nobody called', () => {
  const round = {
    bids: [bid(0, 1, 'lion'), bid(1, 4, 'lion'), bid(0, 5, 'lion'), bid(1, 20, 'lion', null)],
    pile: pileOf('lion1', 'fox1', 'lion3'),
    caller: 0,
    loser: 1,
  };
  expect(zooAwards({ options: STANDARD.zoo, history: [round] }, [0, 1])).toEqual([
    { seat: 1, title: 'Boldest bluff', detail: 'Got away with “4 lions” when the pile had 1' },
    { seat: 0, title: 'Sharpest call', detail: 'Caught “20 lions” with 3 cards at stake' },
  ]);
});

test('a match of true claims and wrong calls has neither a bluff nor a catch', () => {
  const round = { bids: [bid(0, 1, 'lion')], pile: pileOf('lion1', 'lion1', 'lion1'), caller: 1, loser: 1 };
  expect(zooAwards({ options: STANDARD.zoo, history: [round] }, [0, 1])).toEqual([]);
  expect(zooAwards({ options: STANDARD.zoo, history: Array(5).fill(round) }, [0, 1])).toEqual([
    { seat: 0, title: 'Never bluffed', detail: 'Made 5 claims, and all were true' },
  ]);
});

test.each([
  ['abra', { awardsOf: abraAwards }],
  ['zoo', { awardsOf: zooAwards }],
])('in %s a bot gets an award only if no person has earned one, and nobody gets two', (game, summary) => {
  let outdone = 0;
  for (let seed = 1; seed <= 8; seed++) {
    const record = finished(recordOf(game, ['easy', 'human', 'easy', 'human'], { seed }));
    const view = openMatch(GAMES[game].engine, record).view(null);
    const choose = (standIns) =>
      chooseAwards(
        summary,
        view,
        profilesOf(record.seats, [3]),
        record.seats.map((_, seat) => ({ own: 1, standIn: Number(standIns.includes(seat)) })),
      ).map(({ seat }) => seat);
    expect([[3, 1], [3], [1]]).toContainEqual(choose([]));
    expect([[0], [2]], 'a stand-in’s moves earn its person nothing').toContainEqual(choose([1, 3]));
    outdone += Number(summary.awardsOf(view, [0, 1, 2, 3])[0].seat % 2 === 0);
  }
  expect(outdone, 'matches in which a bot did the most telling thing').toBeGreaterThan(0);
});
