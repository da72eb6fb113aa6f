import fc from 'fast-check';
import { expect, test } from 'vitest';
import { nextChallenge, reseated } from '../../src/app/next-seats.ts';
import { defaultSeats } from '../../src/app/tables.ts';
import { PLAYER_KINDS } from '../../src/core/players.ts';
import { seededRandom } from '../../src/core/random.ts';
import { loadLanguage } from '../../src/text/messages.ts';
import { nameSeats, profilesOf } from '../../src/ui/profiles.ts';

const RUNS = { seed: 1, numRuns: 300 };
const anyPlayer = fc.constantFrom(...PLAYER_KINDS);
const anyTable = fc.array(anyPlayer, { minLength: 2, maxLength: 6 }).map(defaultSeats);

const distinct = (values) => new Set(values).size === values.length;
const facesByName = (seats) => Object.fromEntries(profilesOf(seats).map(({ name, face }) => [name, face]));

test('everyone at a table has a name and a face of their own, in both languages', async () => {
  for (const chosen of ['zh-TW', 'en']) {
    await loadLanguage(chosen);
    fc.assert(
      fc.property(anyTable, (seats) => {
        const profiles = profilesOf(seats);
        return distinct(profiles.map(({ name }) => name)) && distinct(profiles.map(({ face }) => face));
      }),
      RUNS,
    );
  }
});

test('a typed name is kept, and no unnamed seat is given it too', () => {
  const [bot] = defaultSeats(['easy']);
  const name = fc.constantFrom('', '', 'Player 1', 'Player 2', 'You', bot.name, '<i>小美</i>');
  const typedSeats = fc.array(fc.record({ name, player: fc.constantFrom('human', 'easy') }), { maxLength: 6 });
  fc.assert(
    fc.property(typedSeats, (typed) => {
      const names = nameSeats(typed).map((seat) => seat.name);
      for (const [seat, { name }] of typed.entries()) {
        if (name) expect(names[seat]).toBe(name);
        else expect(names.filter((other) => other === names[seat])).toHaveLength(1);
      }
    }),
    RUNS,
  );
});

test('only a person alone among bots is addressed as "you"', () => {
  expect(profilesOf(defaultSeats(['easy', 'human'])).map(({ isYou }) => isYou)).toEqual([false, true]);
  expect(profilesOf(defaultSeats(['human', 'human']))).toMatchObject([
    { name: 'Player 1', isYou: false },
    { name: 'Player 2', isYou: false },
  ]);
});

test('a rematch has another opener, and the same players with the same faces', () => {
  fc.assert(
    fc.property(anyTable, fc.nat(), (seats, seed) => {
      const next = reseated(seats, seededRandom(seed));
      expect(next[0]).not.toEqual(seats[0]);
      expect([next.length, new Set(next), facesByName(next)]).toEqual([
        seats.length,
        new Set(seats),
        facesByName(seats),
      ]);
    }),
    RUNS,
  );
});

test.each([
  [['human', 'easy', 'medium'], [0], ['human', 'hard', 'medium']],
  [
    ['hard', 'human'],
    [0, 1],
    ['master', 'human'],
  ],
  [['human', 'master', 'easy'], [0], ['human', 'master', 'master']],
  [['human', 'master', 'master'], [0], undefined],
  [['human', 'easy'], [1], undefined],
  [['human', 'human'], [0], undefined],
  [['easy', 'easy'], [0], undefined],
])('after %j is won by %j, the next challenge is %j', (players, winners, next) => {
  expect(nextChallenge(defaultSeats(players), winners)?.seats.map(({ player }) => player)).toEqual(next);
});
