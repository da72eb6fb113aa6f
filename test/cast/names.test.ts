import fc from 'fast-check';
import { beforeEach, expect, onTestFinished, test } from 'vitest';
import { seatsFor } from '../../src/app/tables.ts';
import { PERSON_FACES, RIVAL_FACES } from '../../src/core/characters.ts';
import { parseRecord } from '../../src/core/parse-record.ts';
import { PLAYER_KINDS } from '../../src/core/players.ts';
import { ownPerson, rememberPeople, withKnownPeople } from '../../src/storage/people.ts';
import { loadLanguage } from '../../src/text/messages.ts';
import { BOT_NAMES } from '../../src/text/names.ts';
import { partsOf, plain } from '../../src/ui/name-text.ts';
import { profilesOf } from '../../src/ui/profiles.ts';
import { profilesAt } from '../../src/ui/stand-ins.ts';
import { openTab } from '../app/open-tab.ts';

const storage = openTab();

const people = (...names) => profilesOf(names.map((name) => ({ name, player: 'human' })));

beforeEach(() => storage.settings.change({ people: [] }));

test.each([
  [
    ['Sam', 'sam ', 'Sam 2'],
    ['Sam', 'sam  3', 'Sam 2'],
  ],
  [
    ['\u200b', 'Mei', '\u3164 '],
    ['Player 1', 'Mei', 'Player 3'],
  ],
  [
    ['Mei', 'You'],
    ['Mei', 'Player 2'],
  ],
  [
    ['Sa\u200bm', 'Ｓａｍ'],
    ['Sa\u200bm', 'Ｓａｍ 2'],
  ],
])('people who typed %j are shown as %j', (typed, shown) => {
  expect(people(...typed).map(({ name }) => name)).toEqual(shown);
});

test('names that start alike mark the letter that tells them apart', () => {
  const profiles = people('Christopher A', 'Christopher B', 'Christine', 'Chloe');
  expect(profiles.map(({ name, differsAt }) => name[differsAt])).toEqual(['A', 'B', 'i', undefined]);
});

test('so does the name of a stand-in, where a word comes before its person’s', async () => {
  onTestFinished(() => loadLanguage('en'));
  await loadLanguage('de');
  const [{ name, differsAt }] = profilesAt({ standIns: [0] }, people('Christopher A', 'Christopher B'));
  expect(partsOf(name, differsAt)).toEqual(['Bot von Christopher ', 'A', '']);
});

test.each([
  [
    ['Alexandria Montgomery', 'Alexander Montgomery'],
    ['Alexand', 'ria', ' Montgomery'],
  ],
  [
    ['Samantha 2', 'Samantha'],
    ['Samantha', ' 2', ''],
  ],
  [
    ['عبد الله', 'عبد الرحمن'],
    ['عبد', ' الله', ''],
  ],
  [['محمود', 'محمد'], null],
])('the first of %j may be cut between %j, and never between joined letters', (names, parts) => {
  const [{ name, differsAt }] = people(...names);
  expect(partsOf(plain(name), differsAt)).toEqual(parts);
});

test('a right-to-left name is isolated with its number, and no name can turn the words round it', () => {
  expect(people('محمد', 'محمد', '\u2069דן', '\u202eMei').map(({ name }) => name)).toEqual([
    '\u2068محمد\u2069',
    '\u2068محمد 2\u2069',
    '\u2068דן\u2069',
    'Mei',
  ]);
});

test('a stack of marks is cut down, and the marks of real names and emoji are left alone', () => {
  const stacks = [`Z${'\u0301'.repeat(30)}`, `ก${'\u0e49\u200d'.repeat(30)}`];
  expect(people(...stacks).map(({ name }) => name.match(/\p{M}/gu).length)).toEqual([2, 4]);
  for (const name of ['Nguyễn'.normalize('NFD'), 'น้ำผึ้ง', 'लक्ष्मी', 'བསྒྲུབས', 'ကျော်', 'مُحَمَّد', '👩‍❤️‍👨', '1️⃣'])
    expect(plain(people(name)[0].name)).toBe(name);
});

test('no table shows a face or a name twice, whatever its seats ask for', () => {
  const seat = fc.record({
    name: fc.constantFrom('', 'You', 'Player 1', 'Pip', 'Sage', 'Sam', 'Sam 2'),
    player: fc.constantFrom(...PLAYER_KINDS, 'human', 'easy', 'easy'),
    face: fc.constantFrom(undefined, 'frog', 'hamster', 'owl', 'wizard', 'robot'),
  });
  fc.assert(
    fc.property(fc.array(seat, { minLength: 2, maxLength: 6 }), (seats) => {
      const profiles = profilesOf(seats);
      for (const key of ['name', 'face'])
        expect(new Set(profiles.map((profile) => profile[key])).size).toBe(seats.length);
      for (const { player, face } of profiles) expect(player === 'human' ? PERSON_FACES : RIVAL_FACES).toContain(face);
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test('a bot’s name in a record decides its face at any level', () => {
  for (const face of RIVAL_FACES) expect(profilesOf([{ name: BOT_NAMES[face], player: 'master' }])[0].face).toBe(face);
});

test('a record keeps a face that it knows, and drops one that it does not', () => {
  const seats = [' Witch', 'mermaid', undefined].map((face) => ({ name: 'Mei', player: 'human', face }));
  const record = parseRecord({ format: 1, game: 'abra', seed: 1, seats, moves: [] });
  expect(record.seats.map(({ face }) => face)).toEqual(['witch', undefined, undefined]);
});

test('names and faces go on to the next table, and the owner stays the owner', () => {
  const [mei, ben] = [
    { name: 'Mei', player: 'human', face: 'witch' },
    { name: 'Ben', player: 'human', face: 'pirate' },
  ];
  rememberPeople(storage, [mei, { name: '', player: 'easy', face: 'cow' }]);
  rememberPeople(storage, [ben, mei]);
  expect(ownPerson(storage)).toEqual({ name: 'Mei', face: 'witch' });
  expect(seatsFor(storage, ['easy', 'human', 'human']).slice(1)).toEqual([mei, ben]);
  rememberPeople(storage, [
    { ...mei, name: 'May' },
    { ...ben, face: 'elf' },
  ]);
  expect(withKnownPeople(storage, [ben, mei])).toEqual([
    { ...ben, face: 'elf' },
    { ...mei, name: 'May' },
  ]);
});
