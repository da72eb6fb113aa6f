import fc from 'fast-check';
import { expect, test } from 'vitest';
import { destinationOf, rendererIn, settingsIn, withoutDestination } from '../../src/app/address.ts';
import { replayLink } from '../../src/app/links.ts';
import { openMatch } from '../../src/core/match.ts';
import { Refusal } from '../../src/core/refusal.ts';
import { GAMES } from '../../src/games/registry.ts';
import { explainRefusal } from '../../src/text/refusal.ts';
import { finished, recordOf } from '../browser/helpers/records.ts';
import { openTab } from './open-tab.ts';

const RUNS = { seed: 1, numRuns: 400 };
const NEW_SEED = 99;
const RECORD = finished(recordOf('zoo', ['human', 'hard'], { names: ['小美 🐇', '<b>&'] }), 30);

const urlOf = (tail) => new URL(`https://example.test/games/abra/${tail}`);
const follow = (tail) => destinationOf(openTab(), urlOf(tail), () => NEW_SEED);
const encode = (record, encoding = 'base64url') => Buffer.from(JSON.stringify(record)).toString(encoding);
const playersAt = (tail) => follow(tail).record.seats.map(({ player }) => player);

/** An address opens the menu or a match that can be played, or else is refused in one short sentence, which is returned. */
function checkAddress(tail) {
  try {
    const { kind, record } = follow(tail);
    if (kind !== 'menu') openMatch(GAMES[record.game].engine, record);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    expect(explainRefusal(error)).toMatch(/^[A-Z][^\n]{10,250}\.$/);
    expect(() => follow(tail)).toThrow(Refusal);
    return explainRefusal(error);
  }
}

test('a table in the query opens as written', () => {
  expect(follow('?game=abra&seats=human,hard,easy&seed=7').record).toMatchObject({ game: 'abra', seed: 7, moves: [] });
  expect(playersAt('?game=ZOO&seats=Master,%20human')).toEqual(['master', 'human']);
  expect(playersAt('?game=zoo').map((player) => player === 'human')).toEqual([true, false, false]);
  expect(['', '&seed=0', '&seed=4294967295'].map((seed) => follow(`?game=zoo${seed}`).record.seed)).toEqual([
    NEW_SEED,
    0,
    2 ** 32 - 1,
  ]);
  for (const tail of ['', '?utm_source=blog', '?lang=en#top']) expect(follow(tail)).toEqual({ kind: 'menu' });
});

test('a record in the fragment outranks the query, in any spelling of Base64', () => {
  for (const encoded of [encode(RECORD), encode(RECORD, 'base64'), encodeURIComponent(encode(RECORD, 'base64'))]) {
    expect(follow(`?game=abra#match=${encoded}`)).toMatchObject({ kind: 'match', record: RECORD });
    expect(follow(`#replay=${encoded}`)).toMatchObject({ kind: 'replay', record: RECORD });
  }
});

test.each([
  ['?game=chess', /no game "chess"/],
  ['?game=abra&seats=human', /2 to 5 seats, not 1/],
  ['?game=abra&seats=easy,easy,easy,easy,easy,easy', /2 to 5 seats, not 6/],
  ['?game=zoo&seats=human,wizard', /seat 1 is "wizard"/],
  ['?game=zoo&seed=4294967296', /seed must be/],
  ['?game=zoo&seed=-1', /seed must be/],
  ['?game=zoo&seed=1.5', /seed must be/],
  ['#match=', /cut short/],
  ['#match=%%%', /cut short/],
  [`#match=${encode({ ...RECORD, format: 3 })}`, /format is "3"/],
  [`#match=${encode({ ...RECORD, moves: ['call'] })}`, /Move 1, "call", is illegal/],
  [`#replay=${encode({ ...RECORD, deal: ['ban'] })}`, /deal is wrong/],
])('bad address %# is refused for its cause', (tail, cause) => {
  expect(checkAddress(tail)).toMatch(cause);
});

test('a link cut short anywhere says so', () => {
  const encoded = encode(RECORD);
  for (let length = 0; length < encoded.length - 1; length++) {
    expect(() => follow(`#match=${encoded.slice(0, length)}`)).toThrow(new Refusal('link'));
  }
});

test('any query gives a match or a refusal', () => {
  const word = fc.oneof(
    fc.constantFrom('abra', 'zoo', 'human', 'easy', '', '7', '1e3', '__proto__', 'constructor', '%', '７', '\n'),
    fc.string({ unit: 'binary', maxLength: 400 }),
  );
  const seats = fc.array(fc.oneof(fc.constantFrom('human', 'master'), word), { maxLength: 8 }).map(String);
  const query = fc.record({ game: fc.oneof(fc.constant('zoo'), word), seats, seed: word }, { requiredKeys: ['game'] });
  fc.assert(
    fc.property(query, (fields) => void checkAddress(`?${new URLSearchParams({ ...fields })}`)),
    RUNS,
  );
});

test('any fragment gives a match or a refusal', () => {
  const encoded = encode(RECORD);
  const withField = fc
    .tuple(fc.constantFrom('format', 'game', 'seed', 'seats', 'moves', 'deal'), fc.jsonValue())
    .map(([field, value]) => encode({ ...RECORD, [field]: value }));
  const mistyped = fc
    .tuple(fc.nat(encoded.length), fc.string({ maxLength: 4 }))
    .map(([place, typo]) => encoded.slice(0, place) + typo + encoded.slice(place + 1));
  const fragment = fc.oneof(withField, mistyped, fc.base64String(), fc.string({ unit: 'binary' }));
  fc.assert(
    fc.property(fc.constantFrom('match', 'replay'), fragment, (kind, text) => void checkAddress(`#${kind}=${text}`)),
    RUNS,
  );
});

test('options are read in any case, and unknown ones are ignored', () => {
  const known = urlOf('?lang=zh-tw&speed=FAST&mute=1&renderer=canvas');
  expect([settingsIn(known), rendererIn(known)]).toEqual([{ language: 'zh-TW', speed: 'fast', muted: true }, 'canvas']);
  const unknown = urlOf('?lang=tlh&speed=warp&mute=maybe&renderer=vulkan&colour=red');
  expect([settingsIn(unknown), rendererIn(unknown)]).toEqual([{}, null]);
});

test('any tag of a language that we have is that language', () => {
  const tags = ['zh-TW', 'zh-Hant', 'ZH_hk', 'en-GB', 'english'];
  expect(tags.map((tag) => settingsIn(urlOf(`?lang=${tag}`)).language)).toEqual([
    'zh-TW',
    'zh-TW',
    'zh-TW',
    'en',
    undefined,
  ]);
});

test.each(['.', ')', ').', '。', '&utm_source=chat', '?utm_source=chat'])('a link followed by %s opens', (added) => {
  expect(follow(`#replay=${encode(RECORD)}${added}`).record).toEqual(RECORD);
  expect(destinationOf(openTab(), new URL(replayLink(urlOf(''), RECORD) + added), () => NEW_SEED).record).toEqual(
    RECORD,
  );
  if (!added.startsWith('?')) expect(follow(`?game=zoo&seed=7${added}`).record.seed).toBe(7);
});

test('leaving a match keeps the path and the options', () => {
  const address = urlOf('?game=zoo&lang=en&seats=human,easy&seed=1&utm=x#match=abc');
  expect(withoutDestination(address)).toBe(urlOf('?lang=en&utm=x').href);
});

test('every kind of link opens when a mail program has escaped its signs', () => {
  const replay = replayLink('', RECORD);
  const links = [replay, `?beat=7#match=${encode(RECORD)}`, '#table=BV26KX', '?game=abra&seats=human,hard&seed=7'];
  for (const link of links) {
    for (const sign of ['%3D', '%3d']) expect(follow(link.replaceAll('=', sign)), link).toEqual(follow(link));
  }
  expect(follow('?game%3Dzoo%26seed%3D7').record).toMatchObject({ game: 'zoo', seed: 7 });
  expect(settingsIn(urlOf('?lang%3Dzh&mute%3D1'))).toEqual({ language: 'zh-CN', muted: true });
  expect(withoutDestination(urlOf('?game%3Dzoo&lang%3Dzh'))).toBe(urlOf('?lang=zh').href);
  expect(follow('?from=site%26game%3Dzoo')).toEqual({ kind: 'menu' });
});

test('a stage’s address names its table', () => {
  expect(follow('#STAGE%3Dbv26kx&ref=1')).toEqual({ kind: 'stage', code: 'bv26kx' });
});

test('a table’s code ends before what a chat has added, and may be escaped', () => {
  for (const tail of ['#table=BV2%206KX', '#table=BV2 6KX?utm_source=chat', '#TABLE%3DBV2 6KX&ref=1']) {
    expect(follow(tail)).toEqual({ kind: 'table', code: 'BV2 6KX' });
  }
});
