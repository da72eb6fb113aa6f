import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { range } from '../../src/core/lists.ts';
import { GAME_IDS } from '../../src/core/rules.ts';
import { GAMES } from '../../src/games/registry.ts';
import { CODE_ALPHABET, readCode } from '../../src/protocol/codes.ts';
import { diff, patched } from '../../src/protocol/diff.ts';
import { PROTOCOL } from '../../src/protocol/messages.ts';
import { newCode } from '../../src/server/secrets.ts';
import { stepsOf } from '../engines/random-play.ts';
import { gather, playToEnd, proxyTo, serve, start } from './helpers.ts';

const asJson = (value) => JSON.parse(JSON.stringify(value));

test('a difference turns any JSON into any other, and leaves the first as it was', () => {
  const { json } = fc.letrec((tie) => ({
    json: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(null, 0, 1, '', 'a', false),
      fc.array(tie('json'), { maxLength: 3 }),
      fc.dictionary(fc.constantFrom('a', 'b', '0', '-', 'length'), tie('json')),
    ),
  }));
  const view = fc.record({ a: json, b: json }).map(asJson);
  fc.assert(
    fc.property(view, view, (before, after) => {
      const [copy, patch] = [asJson(before), diff(before, after)];
      expect(patched(before, asJson(patch))).toEqual(after);
      expect(before).toEqual(copy);
      expect(diff(before, copy)).toEqual({});
    }),
    { numRuns: 2000, seed: 1 },
  );
});

test('a card that leaves a pile, and a round that goes into the history, are not sent again', () => {
  const before = { pile: ['a', 'b', 'b', 'c'], turns: [{ card: 'a' }], history: [] };
  const after = { pile: ['a', 'b', 'c'], turns: [], history: [{ turns: [{ card: 'a' }], marks: [3] }] };
  const patch = { pile: { '-': 2 }, turns: { '-': 0 }, history: { 0: [{ marks: [3] }, 'turns'] } };
  expect([diff(before, after), patched(before, patch)]).toEqual([patch, after]);
});

test('the protocol’s number goes up when a view or an event gains or loses a field', () => {
  const fields = new Set();
  function collect(value, path) {
    fields.add(path);
    if (typeof value !== 'object' || value === null) return;
    for (const [key, inner] of Object.entries(value)) collect(inner, Array.isArray(value) ? path : `${path}.${key}`);
  }
  for (const file of ['abra-3', 'zoo-3']) {
    const { game, seats, seed, deal, moves } = JSON.parse(readFileSync(`test/fixtures/${file}.json`, 'utf8'));
    const { engine } = GAMES[game];
    for (const { event, state } of stepsOf(engine, { players: seats.length, seed, deal }, moves)) {
      collect(event, `${game}.${event.type}`);
      collect(engine.view(state, 0), game);
    }
  }
  const hash = createHash('sha256')
    .update([...fields].sort().join())
    .digest('hex')
    .slice(0, 8);
  expect([PROTOCOL, hash], 'Raise PROTOCOL, and put both new values here').toEqual([5, '5c2dec7f']);
});

test('codes have no characters that can be taken for each other', () => {
  for (const alike of ['O0QD', 'I1LJ', 'S5', 'B8', 'Z2', 'G6', 'UV']) {
    expect([...alike].filter((character) => CODE_ALPHABET.includes(character)).length, alike).toBeLessThan(2);
  }
  expect(CODE_ALPHABET).not.toMatch(/[O0IL1]/);
  for (const code of range(200).map(newCode)) expect(readCode(code)).toBe(code);
});

test('a code reads the same however it is typed', () => {
  for (const typed of ['bv2 6kx', ' BV2-6KX.', 'ＢＶ２６ＫＸ', '8uzgkx', '\u200bBV26KX)']) {
    expect(readCode(typed), typed).toBe('BV26KX');
  }
  for (const typed of ['', 'BV26K', 'BV26KXX', 'BV26K0', "' OR 1=1"]) expect(readCode(typed), typed).toBeNull();
});

test.each(GAME_IDS)('a move of %s costs a seat a small message, however long the history is', async (game) => {
  const { url } = await serve();
  const proxy = await proxyTo(url);
  const { clients } = await gather(url, game, ['A', 'B', 'C', 'D'], { A: proxy.url });
  await start(clients);
  const { moves } = await playToEnd(clients);
  expect(proxy.bytesToClients).toBeLessThan(20_000 + 600 * moves.length);
});
