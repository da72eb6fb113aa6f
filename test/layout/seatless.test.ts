import { describe, expect, test, vi } from 'vitest';
import { FREE_FACES } from '../../src/core/characters.ts';
import { range } from '../../src/core/lists.ts';
import { seatlessAbraLayout } from '../../src/games/abra/seatless/layout.ts';
import { diplomaPlaces } from '../../src/games/abra/seatless/pieces.ts';
import { CARDS } from '../../src/games/zoo/engine/cards.ts';
import { zooEngine } from '../../src/games/zoo/engine/index.ts';
import { faceOffPieces } from '../../src/games/zoo/scene/call/pieces.ts';
import { seatlessZooLayout } from '../../src/games/zoo/seatless/layout.ts';
import { HEAD_SIZE } from '../../src/scene/seating.ts';
import { FIGURE } from '../../src/scene/seatless/layout.ts';
import { clashes, frameOf, named, overlap, picked } from './rects.ts';

const TV = frameOf(1920, 1080);
const UNCROPPED = { x: 96, y: 54, width: 1728, height: 972 };
const BADGE = { x: 1364, y: 0, width: 556, height: 106 };
const SMALL = [
  frameOf(360, 640),
  frameOf(390, 844, [47, 0, 34, 0]),
  frameOf(640, 360),
  frameOf(500, 500),
  frameOf(1024, 768),
];

const platesOf = (seats) =>
  named(
    'plate',
    seats.map(({ plate }) => plate),
  );
const commonTo = (layout) => ({
  ...picked(layout, 'title', 'prompt'),
  clock: layout.seatless.clock,
  ...platesOf(layout.seats),
});

/** The verdict on a pile of that many cards, of every kind. */
function verdictOn(cards, claim) {
  const opening = zooEngine.open({ players: 2, seed: 1 })[0].state;
  const pile = range(cards).map((index) => ({
    seat: index % 2,
    from: 'deck',
    card: CARDS.at(-1 - (index % CARDS.length)),
  }));
  const steps = zooEngine.play(
    { ...opening, phase: 'raising', pile, bids: [{ seat: 1, from: 'deck', ...claim }] },
    'call',
  );
  return zooEngine.view(steps.find(({ event }) => event.type === 'judged').state, null);
}

/** Each set of rectangles that are on show together. */
function picturesOn(frame) {
  const zoo = [2, 3, 4, 5, 6].map((players) => {
    const layout = seatlessZooLayout(frame, players, 0);
    return { ...commonTo(layout), ...picked(layout, 'claim', 'earlier', 'deck', 'pile') };
  });
  const call = seatlessZooLayout(frame, 2, 0, verdictOn(2, { count: 1, animal: 'fox' }));
  const faceOff = {
    ...picked(call, 'title', 'guesses', 'stamp', 'commentary', 'reveal', 'meter'),
    ...platesOf(call.seats),
  };
  const abra = [2, 3, 4, 5].map((players) => {
    const layout = seatlessAbraLayout(frame, players);
    const diplomas = named('diploma', diplomaPlaces(layout, 5));
    return {
      ...commonTo(layout),
      ...named('pile', layout.piles),
      ...named('tag', layout.tags),
      ...diplomas,
      hurry: layout.loneButton,
    };
  });
  // The opening card may lie on the diplomas and the earlier claims, but not on a first card that lies face up.
  const opening = (layoutOf, pictures) =>
    pictures.map((rects, index) => ({
      ...Object.fromEntries(Object.entries(rects).filter(([name]) => !/^(diploma|earlier)/.test(name))),
      opening: layoutOf(frame, index + 2, 0).seatless.opening,
    }));
  const { mine, seatless } = seatlessZooLayout(frame, 2, 0);
  return [
    ...zoo,
    faceOff,
    ...abra,
    { mine, opening: seatless.opening },
    ...opening(seatlessZooLayout, zoo),
    ...opening(seatlessAbraLayout, abra),
  ];
}

describe('a seatless table', () => {
  test('keeps clear of the edges that a TV crops, of the code in its corner, and of itself', () => {
    for (const rects of picturesOn(TV)) {
      expect(clashes(UNCROPPED, rects)).toEqual([]);
      expect(Object.keys(rects).filter((name) => overlap(rects[name], BADGE))).toEqual([]);
    }
  });

  test('keeps the tallest hat under the title and the code, though its wearer grows to act', () => {
    const layouts = [
      ...[2, 3, 4, 5].map((players) => seatlessAbraLayout(TV, players)),
      ...[2, 3, 4, 5, 6].map((players) => seatlessZooLayout(TV, players, 0)),
      seatlessZooLayout(TV, 2, 0, verdictOn(2, { count: 1, animal: 'fox' })),
    ];
    for (const { seats, title } of layouts) {
      for (const { head, figure } of seats) {
        const size = head.height / HEAD_SIZE;
        const top = head.y + head.height / 2 + (figure.rim.level - FIGURE.height * figure.growth) * size;
        const hat = { x: head.x + head.width / 4, y: Math.ceil(top), width: head.width / 2, height: head.height };
        expect([title, BADGE].filter((corner) => overlap(hat, corner))).toEqual([]);
        expect(figure.growth).toBeGreaterThanOrEqual(1);
      }
    }
  });

  test('is the same picture at 1280 by 720', () => {
    const large = picturesOn(TV).flatMap(Object.values);
    for (const [index, rect] of picturesOn(frameOf(1280, 720)).flatMap(Object.values).entries()) {
      // The rim's curve is the scenery's, which bends a little more in a smaller frame.
      for (const side of Object.keys(rect)) expect(Math.abs(rect[side] * 1.5 - large[index][side])).toBeLessThan(8);
    }
  });

  test.each(SMALL)('fits $width by $height', (frame) => {
    for (const rects of picturesOn(frame)) expect(clashes(frame.safe, rects)).toEqual([]);
  });

  test('seats everyone behind the rim in playing order, whoever acts', () => {
    const { seats } = seatlessZooLayout(TV, 6, 0);
    expect(seatlessZooLayout(TV, 6, 4).seats).toEqual(seats);
    expect(seats.every(({ figure, head }, seat) => figure && head.x > (seats[seat - 1]?.head.x ?? 0))).toBe(true);
  });
});

/** The words that some art writes, each with its size on the screen. A letter is taken to be 0.56 of its size wide. */
function writingOf(art) {
  const [written, scales] = [[], [1]];
  const sizeOf = () => Number(context.font.match(/([\d.]+)px/)[1]);
  const methods = {
    save: () => scales.push(scales.at(-1)),
    restore: () => scales.pop(),
    scale: (factor) => scales.push(scales.pop() * factor),
    measureText: (text) => ({ width: text.length * 0.56 * sizeOf() }),
    fillText: (text) => written.push({ text, size: sizeOf() * scales.at(-1) }),
  };
  const context = new Proxy(methods, { get: (known, name) => known[name] ?? (() => context) });
  art.paint(context);
  return written;
}

test.each([2, 7, 12, 20, 35, 60])('a called pile of %i cards has no writing under 24 px on a TV', (cards) => {
  vi.stubGlobal(
    'Path2D',
    class {
      moveTo() {}
      arcTo() {}
      closePath() {}
      ellipse() {}
      addPath() {}
    },
  );
  const view = verdictOn(cards, { count: cards + 12, animal: 'lion' });
  const pieces = faceOffPieces({ view, desk: 0, log: [], states: {} }, seatlessZooLayout(TV, 2, 0, view), FREE_FACES);
  const written = pieces.filter(({ id }) => !id.startsWith('owner:')).flatMap(({ art }) => writingOf(art));
  vi.unstubAllGlobals();
  expect(written.length).toBeGreaterThan(cards);
  expect(written.filter(({ size }) => size < 24)).toEqual([]);
});
