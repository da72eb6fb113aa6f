import { expect, test } from 'vitest';
import { MAX_MOVES } from '../../src/core/record.ts';
import { GAMES } from '../../src/games/registry.ts';
import { describeEvent } from '../../src/games/zoo/describe.ts';
import { LiveMatch } from '../../src/room/live-match.ts';
import { Room } from '../../src/room/room.ts';
import { profilesOf } from '../../src/ui/profiles.ts';
import { recordOf } from '../browser/helpers/records.ts';

function openRoom(store = async () => null) {
  const room = new Room(GAMES.zoo.engine, recordOf('zoo', ['human', 'human']), { store, botAt: () => null });
  const updates = [];
  room.watch([1], (update) => updates.push(update));
  return { room, updates };
}

test.each([
  ['another seat', 1, ['draw'], 0, 'not-your-turn'],
  ['a batch that reaches into the next turn', 0, ['draw', 'claim 1 fox', 'call'], 0, 'not-your-turn'],
  ['a batch that asks what the next seat holds', 0, ['draw', 'claim 1 fox', 'play ban'], 0, 'not-your-turn'],
  ['a batch that ends in an illegal move', 0, ['draw', 'claim 2 fox'], 0, 'illegal'],
  ['no move', 0, [], 0, 'illegal'],
  ['a move from another turn', 0, ['draw'], 1, 'stale'],
  ['more moves than a record holds', 0, Array(MAX_MOVES + 1).fill('draw'), 0, 'too-long'],
])('refuses %s, and changes nothing', async (_, seat, moves, moveCount, refusal) => {
  const { room, updates } = openRoom();
  const before = room.snapshot([0, 1, null]);
  expect(await room.submit(seat, moves, moveCount)).toBe(refusal);
  expect([room.snapshot([0, 1, null]), updates]).toEqual([before, []]);
});

test('tells nobody of a move until it is stored, and takes it only once', async () => {
  const stores = [];
  const { room, updates } = openRoom(() => new Promise((settle) => stores.push(settle)));
  const turn = () => room.submit(0, ['draw', 'claim 1 fox'], 0);

  const lost = turn();
  expect(await turn()).toBe('stale');
  stores[0]('unavailable');
  expect([await lost, room.moveCount, updates]).toEqual(['unavailable', 0, []]);

  const made = turn();
  stores[1](null);
  expect([await made, await turn()]).toEqual([null, 'stale']);
  expect(updates).toMatchObject([
    {
      from: 0,
      moveCount: 2,
      beats: [{ views: [{ seat: 1, pile: [{ card: null }] }] }, { event: { type: 'claimed' } }],
    },
  ]);
});

test('a turn that a stand-in began and its person finished gives each their own move, when reopened too', () => {
  const match = new LiveMatch(GAMES.zoo.engine, recordOf('zoo', ['human', 'human']));
  match.apply({ seat: 0, moves: ['draw'], isBot: true });
  match.apply({ seat: 0, moves: ['claim 1 fox'], isBot: false });
  match.apply({ seat: 1, moves: ['draw', 'claim 2 fox'], isBot: true });
  match.apply({ seat: 0, moves: ['call'], isBot: false });
  const { log } = match.snapshot([0]);
  expect(match.record().standIns).toEqual([0, 2, 3]);
  expect(new LiveMatch(GAMES.zoo.engine, match.record()).snapshot([0]).log).toEqual(log);

  const profiles = profilesOf(
    ['Mei', 'Sam'].map((name) => ({ name, player: 'human' })),
    [1],
  );
  expect(log.flatMap((event) => describeEvent(event, profiles) ?? []).slice(1, 4)).toEqual([
    'Mei claimed 1 fox, with a card that a bot had played.',
    'Sam’s bot played the deck’s top card and claimed 2 foxes.',
    'Mei called Sam’s bot’s 2 foxes!',
  ]);
});
