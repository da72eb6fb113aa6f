import { describe, expect, test } from 'vitest';
import { abraHandLayout } from '../../src/games/abra/hand/layout.ts';
import { zooHandLayout } from '../../src/games/zoo/hand/layout.ts';
import { heldPlaces } from '../../src/games/zoo/hand/pieces.ts';

const frameOf = (width, height) => ({ width, height, ratio: 2, safe: { x: 0, y: 0, width, height } });

function gapBetween(one, other) {
  const along = (start, size) =>
    Math.max(one[start] - other[start] - other[size], other[start] - one[start] - one[size]);
  return Math.max(along('x', 'width'), along('y', 'height'));
}

function expectThumbSized(controls, { width, height }) {
  for (const [index, control] of controls.entries()) {
    expect(Math.min(control.width, control.height)).toBeGreaterThanOrEqual(44);
    expect(Math.min(control.x, control.y, width - control.x - control.width)).toBeGreaterThanOrEqual(0);
    expect(control.y + control.height).toBeLessThanOrEqual(height);
    for (const other of controls.slice(index + 1)) expect(gapBetween(control, other)).toBeGreaterThan(0);
  }
}

describe.each([
  [360, 560],
  [360, 640],
  [390, 844],
  [640, 360],
  [844, 340],
  [1280, 720],
])('a hand at %i by %i', (width, height) => {
  const frame = frameOf(width, height);

  test('of Zoo has room for a thumb on everything, and keeps Call clear of reactions, guesses and the rest', () => {
    const { bar, cards, deck, claims, stepper, mine, call, reactions, guessing } = zooHandLayout(frame, 4, 0);
    const others = [bar, ...cards, deck, claims, stepper, mine];
    expectThumbSized([...others, call], frame);
    const outOfTurn = [reactions, guessing.buttons];
    expect(Math.min(...[...others, ...outOfTurn].map((other) => gapBetween(call, other)))).toBeGreaterThan(35);
    expect(call.y).toBeGreaterThan(0.75 * height);
  });

  test('of Zoo has no move where a guess or a reaction was', () => {
    const { bar, cards, deck, claims, call, reactions, guessing } = zooHandLayout(frame, 4, 0);
    expectThumbSized([bar, ...cards, deck, claims, call, reactions, guessing.buttons], frame);
  });

  test('of Abra has room for a thumb on everything, and no move where a reaction was', () => {
    const { bar, desk, piles, tags, peek, actions, reactions } = abraHandLayout(frame, 4, 0);
    expectThumbSized([bar, desk, ...Object.values(piles), ...Object.values(tags), actions, reactions], frame);
    expectThumbSized([desk, ...peek.map(({ card }) => card), actions, reactions], frame);
  });
});

test('a card that is played leaves a gap, and one from the deck moves nothing', () => {
  const pile = [
    { seat: 0, from: 'hand', card: 'fox1' },
    { seat: 1, from: 'hand', card: null },
    { seat: 0, from: 'deck', card: 'mouse1' },
  ];
  const view = { seat: 0, hand: ['lion1', 'mouse1', 'elephant1', 'rabbit1'], pile };
  expect(heldPlaces(view, { cards: ['a', 'b', 'c', 'd', 'e'] })).toEqual(['a', 'b', 'd', 'e']);
});
