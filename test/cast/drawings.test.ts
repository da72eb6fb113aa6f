import { expect, test, vi } from 'vitest';
import { characterArt } from '../../src/art/cast/art.ts';
import { LOOKS } from '../../src/art/cast/expressions.ts';
import { loadCharacters } from '../../src/art/cast/load.ts';
import { PERSON_FACES, RIVAL_FACES } from '../../src/core/characters.ts';

const EVERYONE = [...RIVAL_FACES, ...PERSON_FACES];

/** What some art asks of a canvas, as text. */
function strokesOf(art) {
  const calls = [];
  vi.stubGlobal(
    'Path2D',
    class {
      constructor(path) {
        calls.push(path);
      }
    },
  );
  const record = (_, name) => (name === 'getTransform' ? () => ({ a: 1, b: 0 }) : (...values) => calls.push(...values));
  art.paint(new Proxy({}, { get: record }));
  vi.unstubAllGlobals();
  return calls.join(' ');
}

test('a character is blank until it has loaded, and does not bring the others', async () => {
  const before = characterArt('frog', 100);
  await loadCharacters(['frog']);
  expect(strokesOf(before)).toBe('');
  expect(characterArt('frog', 100).key).not.toBe(before.key);
  expect(strokesOf(characterArt('frog', 100))).not.toBe('');
  expect(strokesOf(characterArt('owl', 100))).toBe('');
});

test('every character has every expression, and no two pictures are the same', async () => {
  await loadCharacters(EVERYONE);
  const pictures = EVERYONE.flatMap((face) =>
    Object.keys(LOOKS).map((expression) => strokesOf(characterArt(face, 100, { expression }))),
  );
  expect(new Set(pictures).size).toBe(EVERYONE.length * Object.keys(LOOKS).length);
  expect(pictures.filter((picture) => /NaN|undefined/.test(picture))).toEqual([]);
});
