import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { openMatch } from '../../src/core/match.ts';
import { readRecord } from '../../src/core/read-record.ts';
import { MAX_MOVES, MAX_RECORD_BYTES, writeRecord } from '../../src/core/record.ts';
import { Refusal } from '../../src/core/refusal.ts';
import { BOX as PILES } from '../../src/games/abra/engine/cards.ts';
import { GAMES } from '../../src/games/registry.ts';
import { BOX } from '../../src/games/zoo/engine/cards.ts';
import { explainRefusal } from '../../src/text/refusal.ts';
import { endlessMoves } from '../browser/helpers/endless.ts';

const CLEAN = {
  format: 1,
  game: 'zoo',
  seed: 42,
  seats: [
    { name: '小明 🐰', player: 'human' },
    { name: 'Owl', player: 'hard' },
  ],
  moves: ['draw', 'claim 1 mouse', 'claim 2 fox', 'call'],
};
const TEXT = JSON.stringify(CLEAN, null, 2);
const changed = (fields) => Buffer.from(JSON.stringify({ ...CLEAN, ...fields }));
const named = (name) => changed({ seats: [{ name, player: 'human' }, CLEAN.seats[1]] });

function open(bytes) {
  const record = readRecord(bytes, GAMES);
  return openMatch(GAMES[record.game].engine, record);
}

function refusalOf(bytes) {
  try {
    open(bytes);
    return null;
  } catch (error) {
    if (error instanceof Refusal) return explainRefusal(error);
    throw error;
  }
}

describe('a record reads like the clean one', () => {
  test.each(
    Object.entries({
      'as written': Buffer.from(writeRecord(CLEAN)),
      'with a BOM': Buffer.from(`\ufeff${TEXT}`),
      'with CRLF and blank lines': Buffer.from(`\r\n${TEXT.replaceAll('\n', '\r\n')}\r\n\r\n`),
      'in UTF-16LE': Buffer.from(`\ufeff${TEXT}`, 'utf16le'),
      'in UTF-16BE': Buffer.from(`\ufeff${TEXT}`, 'utf16le').swap16(),
      'in a Markdown fence': Buffer.from(`\n\`\`\`json\r\n${TEXT}\r\n\`\`\`\r\n`),
      'in any letter case': Buffer.from(TEXT.toUpperCase().replace('OWL', 'Owl')),
      'with stray spaces': changed({
        game: ' zoo ',
        moves: [' draw', 'claim  1\tmouse ', 'claim\u00a02 fox', 'call '],
      }),
      'with plural animals': changed({ moves: ['draw', 'claim 1 mice', 'claim 2 foxes', 'call'] }),
      'in full-width letters': changed({ seed: '４２', moves: CLEAN.moves.with(2, 'ｃｌａｉｍ　２　ｆｏｘ') }),
      'with quoted numbers': changed({ format: '1', seed: ' 42 ' }),
      'with extra fields': changed({ note: [1], deal: null, seats: CLEAN.seats.map((seat) => ({ ...seat, age: 9 })) }),
    }),
  )('%s', (_, bytes) => expect(open(bytes).record()).toEqual(CLEAN));

  test('with a retyped deal', () => {
    const deal = BOX.map((card) => ` ${card.toUpperCase().replace(/\d/, ' $&')}`);
    expect(open(changed({ deal })).record().deal).toEqual(BOX);
    const exam = Object.fromEntries(Object.entries(PILES).map(([pile, cards]) => [pile.toUpperCase(), cards]));
    expect(open(changed({ game: 'abra', deal: [exam], moves: [] })).record().deal).toEqual([PILES]);
  });

  test.each(['', ' Mei ', '<b>&amp;</b>', '王'.repeat(24), '👩‍👩‍👧'.repeat(24)])(
    'with the name %j kept as typed',
    (name) => {
      expect(readRecord(named(name)).seats[0].name).toBe(name);
    },
  );
});

describe('anything else gets its cause', () => {
  test.each([
    ['is empty', Buffer.from(' \n')],
    ['is not text', Buffer.from(TEXT, 'utf16le')],
    ['a record starts with "{"', Buffer.from('Dear Mei,')],
    ['cut short, at line 19', Buffer.from(TEXT.slice(0, -9))],
    ['remove the comma at line 19, column 11', Buffer.from(TEXT.replace('"call"', '"call",'))],
    ['remove the comma at line 1, column 12', Buffer.from('{"format":1,}')],
    ['line 3, column 11, where it has "“zoo”,"', Buffer.from(TEXT.replace('"zoo"', '“zoo”'))],
    ['line 3, column 3, where it has "\\"game', Buffer.from(TEXT.replace('1,', '1'))],
    ['not the record of a match', Buffer.from('[1]')],
    ['has no "seed"', changed({ seed: undefined })],
    ['"moves" must be a list', changed({ moves: 'draw' })],
    ['format is "3"', changed({ format: 3 })],
    ['no game "yak"', changed({ game: 'yak' })],
    ['not "4294967296"', changed({ seed: 2 ** 32 })],
    ['not "1.5"', changed({ seed: 1.5 })],
    ['2 to 6 seats, not 1', changed({ seats: CLEAN.seats.slice(1) })],
    ['2 to 5 seats, not 6', changed({ game: 'abra', seats: Array(6).fill(CLEAN.seats[0]) })],
    ['seat 1 is "genius"', changed({ seats: [CLEAN.seats[0], { name: 'A', player: 'genius' }] })],
    ['name of seat 0', named('x'.repeat(25))],
    ['106 cards, not 107', changed({ deal: BOX.slice(1) })],
    ['Move 2, "call", is illegal: a claim must follow', changed({ moves: ['draw', 'call'] })],
    ['Move 1, "7", is illegal', changed({ moves: [7] })],
  ])('%s', (cause, bytes) => expect(refusalOf(bytes)).toContain(cause));

  test('a record that is cut anywhere is said to be cut short', () => {
    const text = JSON.stringify({ ...CLEAN, deal: null, note: ['a"b\u0001', true, -1.5] }, null, 1);
    for (let end = 1; end < text.length; end++) {
      expect(refusalOf(Buffer.from(text.slice(0, end))), text.slice(0, end)).toContain('cut short');
    }
  });

  test('the limits are 1 MB and 10,000 moves exactly', () => {
    const padded = (size) => Buffer.concat([changed({}), Buffer.alloc(size, ' ')], size);
    expect(refusalOf(padded(MAX_RECORD_BYTES))).toBeNull();
    expect(refusalOf(padded(MAX_RECORD_BYTES + 1))).toContain('larger than 1 MB');

    const moves = endlessMoves(MAX_MOVES + 1, CLEAN.seed);
    expect(refusalOf(changed({ game: 'abra', moves: moves.slice(0, -1) }))).toBeNull();
    expect(refusalOf(changed({ game: 'abra', moves }))).toContain('more than 10,000 moves');
  });

  test.each(['format', 'game', 'seed', 'seats', 'moves', 'deal'])('a "%s" nested very deeply', (field) => {
    const text = String(changed({ [field]: 'deep' })).replace('"deep"', '['.repeat(200_000) + ']'.repeat(200_000));
    expect(refusalOf(Buffer.from(text))).toEqual(expect.any(String));
  });
});

describe('a match or a refusal on one line, never a crash', () => {
  const saved = fc.constantFrom(...['abra-3', 'zoo-3'].map((name) => readFileSync(`test/fixtures/${name}.json`)));
  const fields = fc.constantFrom('format', 'game', 'seed', 'seats', 'moves', 'deal');
  const values = fc.oneof(fc.jsonValue(), fc.array(fc.jsonValue()), fc.array(fc.constantFrom(...BOX, 'draw', 'take')));

  test.each(
    Object.entries({
      'any bytes': fc.uint8Array(),
      'any JSON': fc.json().map((text) => Buffer.from(text)),
      'any value in any field': fc
        .tuple(saved, fields, values)
        .map(([bytes, field, value]) => changed({ ...JSON.parse(bytes), [field]: value })),
      'one damaged byte': fc
        .tuple(saved, fc.nat(), fc.nat(255))
        .map(([bytes, place, byte]) => new Uint8Array(bytes).with(place % bytes.length, byte)),
    }),
  )('from %s', (_, inputs) => {
    const property = fc.property(inputs, (bytes) => void expect(refusalOf(bytes) ?? 'Opened.').toMatch(/^.{1,250}\.$/));
    fc.assert(property, { seed: 2024, numRuns: 500 });
  });
});
