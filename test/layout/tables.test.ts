import { describe, expect, test } from 'vitest';
import { range } from '../../src/core/lists.ts';
import { byPile } from '../../src/games/abra/engine/cards.ts';
import { abraLayout, placesOn, stackOf } from '../../src/games/abra/scene/layout.ts';
import { CAPTIONED_CARD } from '../../src/games/zoo/art/cards.ts';
import {
  handCards,
  isMineCrowded,
  mineCards,
  ownerFace,
  revealedCards,
  zooLayout,
} from '../../src/games/zoo/scene/layout.ts';
import { columns } from '../../src/scene/geometry.ts';
import { scaleIn } from '../../src/scene/seating.ts';
import { openingPlace } from '../../src/screens/progress/opening-place.ts';
import { clashes, frameOf, named, outside, overlap, picked, SLACK, shared } from './rects.ts';

const PORTALS = [frameOf(836, 470), frameOf(1031, 580), frameOf(800, 450), frameOf(907, 510), frameOf(1280, 720)];
const TABLETS = [frameOf(768, 1024), frameOf(1024, 768), frameOf(820, 1180), frameOf(1180, 820)];
const NOTCHED = [
  frameOf(390, 844, [47, 0, 34, 0]),
  frameOf(844, 390, [0, 47, 21, 47]),
  frameOf(375, 812, [50, 0, 34, 0]),
];
/** Every shape between the smallest phones and a full HD screen, on both sides of each change of arrangement. */
const SWEEP = [360, 412, 540, 639, 640, 700, 934, 935, 1100, 1366, 1920].flatMap((width) =>
  [360, 430, 577, 578, 640, 700, 915, 1080].flatMap((height) =>
    Math.max(width, height) >= 640 ? [frameOf(width, height)] : [],
  ),
);
const FRAMES = [...PORTALS, ...TABLETS, ...NOTCHED, ...SWEEP, frameOf(500, 500)];

function tooSmall(rects) {
  return Object.entries(rects).flatMap(([name, { width, height }]) =>
    Math.min(width, height) < 44 - SLACK ? [`${name} is under 44 px`] : [],
  );
}

const rivalsOf = ({ seats }, desk) => named('rival', seats.map(({ plate }) => plate).toSpliced(desk, 1));

/** The crown of the tallest hat, which reaches 127 units above the middle of the head, on a rival who leans in. */
function hatOf(box) {
  const { head, figure } = box;
  const [scale, grown] = [scaleIn(box), scaleIn(box) * figure.growth];
  const top = head.y + head.height / 2 + figure.rim.level * scale - (figure.rim.level + 127) * grown;
  return { x: head.x + head.width / 2 - 55 * grown, y: top, width: 110 * grown, height: 80 * grown };
}

const coveredHats = ({ tools }, boxes) =>
  boxes.some((box) => box.figure && overlap(hatOf(box), tools)) ? ['the tools cover a hat'] : [];

function openingFaults(frame, layout, controls) {
  const rivals = layout.seats.filter(({ figure }) => figure);
  const partsOf = (part, seats) =>
    named(
      part,
      seats.map((seat) => seat[part]),
    );
  const inSight = { ...partsOf('plate', rivals), ...partsOf('head', rivals), ...picked(layout, 'prompt', 'tools') };
  const card = openingPlace(layout);
  const covered = Object.entries({ ...inSight, ...controls }).filter(([, rect]) => overlap(card, rect));
  return [...outside(frame.safe, { card }), ...covered.map(([name]) => `the opening card covers ${name}`)];
}

function abraFaults(frame, players, desk) {
  const layout = abraLayout(frame, players, desk);
  const always = { ...picked(layout, 'title', 'tools', 'desk'), ...rivalsOf(layout, desk) };
  const piles = named(
    'pile',
    byPile((pile) => stackOf(layout, pile, 12)),
  );
  const tags = named('tag', layout.tags);
  const { prompt, field, oneButton, twoButtons } = layout;
  const peeked = named(
    'peeked',
    layout.peek.map(({ card }) => card),
  );
  const captions = named(
    'caption',
    layout.peek.map(({ caption }) => caption),
  );
  return [
    ...[{ prompt }, oneButton, twoButtons].flatMap((asking) => clashes(frame.safe, { ...always, ...asking, field })),
    ...openingFaults(frame, layout, { field, actions: twoButtons.actions }),
    ...clashes(field, { ...piles, ...tags }),
    ...clashes(field, { ...peeked, ...captions }),
    ...coveredHats(layout, layout.seats),
    ...clashes(layout.desk, { own: layout.seats[desk].plate, ...picked(layout, 'track', 'baskets') }),
    ...[9, 12].flatMap((count) => outside(layout.track, named('place', placesOn(layout.track, count, 0)))),
    ...tooSmall({ ...piles, ...peeked, tools: layout.tools, button: oneButton.actions, buttons: twoButtons.actions }),
  ];
}

const gapBetween = (first, second) =>
  Math.max(-shared(first, second, 'x', 'width'), -shared(first, second, 'y', 'height'));

function zooFaults(frame, players, desk) {
  const layout = zooLayout(frame, players, desk);
  const corners = picked(layout, 'title', 'tools');
  const plates = named(
    'plate',
    layout.seats.map(({ plate }) => plate),
  );
  const middle = picked(layout, 'deck', 'pile', 'mine', 'earlier', 'claim', 'call', 'prompt');
  const near = picked(layout, 'hand', 'claimsHeading', 'claims', 'stepper');
  const duel = named(
    'face-off plate',
    layout.faceOff.map(({ plate }) => plate),
  );
  const hand = named('hand card', handCards(layout, 5));
  const claims = named('claim', columns(layout.claims, 5, 3.2 * layout.unit));
  const slips = [
    ['call', 'deck'],
    ['call', 'claims'],
    ['call', 'hand'],
    ['deck', 'hand'],
    ['deck', 'claims'],
  ];
  return [
    ...clashes(frame.safe, { ...corners, ...plates, ...middle, ...near }),
    ...clashes(frame.safe, {
      ...corners,
      ...duel,
      ...picked(layout, 'stamp', 'reveal', 'meter', 'commentary', 'next'),
    }),
    ...coveredHats(layout, [...layout.seats, ...layout.faceOff]),
    ...openingFaults(frame, layout, { ...middle, hand: layout.hand }),
    // A guess may come after its time, so no move lies where its buttons do.
    ...clashes(frame.safe, { guess: layout.guessing.buttons, ...picked(layout, 'hand', 'deck', 'claims', 'call') }),
    ...tooSmall(named('guess', columns(layout.guessing.buttons, 2, 6.4 * layout.unit))),
    ...clashes(layout.hand, hand),
    ...outside(layout.desk, hand),
    ...[1, 5, 51].flatMap((count) => outside(layout.mine, named('own card', mineCards(layout, count)))),
    ...tooSmall({ ...hand, ...claims, ...picked(layout, 'deck', 'call', 'stepper', 'next', 'tools') }),
    ...(hand['hand card 0'].width < CAPTIONED_CARD ? ['the hand has no captions'] : []),
    ...slips.flatMap(([one, other]) =>
      gapBetween(layout[one], layout[other]) < 40 ? [`${one} is within a slip of ${other}`] : [],
    ),
  ];
}

/** Each different fault once, with the first table that has it. */
function faultsOver(playerCounts, faultsOf) {
  const faults = new Map();
  for (const frame of FRAMES) {
    for (const players of playerCounts) {
      for (const fault of range(players).flatMap((desk) => faultsOf(frame, players, desk))) {
        if (!faults.has(fault)) faults.set(fault, `${fault} at ${frame.width}x${frame.height} with ${players} players`);
      }
    }
  }
  return [...faults.values()];
}

describe('at every size, for every player count and desk', () => {
  test('Abra’s table fits, with no overlap and no small button', () => {
    expect(faultsOver([2, 3, 4, 5], abraFaults)).toEqual([]);
  });

  test.each([
    [1280, 720, 184],
    [836, 470, 120],
    [390, 844, 110],
    [360, 640, 80],
  ])('at %ix%i Abra’s piles are in the middle, and %i px wide or more', (width, height, least) => {
    for (const players of [2, 3, 4, 5]) {
      const { green, blue } = abraLayout(frameOf(width, height), players, 0).piles;
      expect(green.width).toBeGreaterThanOrEqual(least);
      expect(green.x).toBeCloseTo(width - blue.x - blue.width);
    }
  });

  test('Zoo’s table fits, with no overlap and no small button', () => {
    expect(faultsOver([2, 3, 4, 5, 6], zooFaults)).toEqual([]);
  });

  test('Zoo’s table fills any frame from 320x320 up', () => {
    for (const frame of [frameOf(320, 320), frameOf(366, 360), frameOf(320, 480), frameOf(480, 320), ...FRAMES]) {
      const { horizon, hand, deck, call } = zooLayout(frame, 3, 0);
      const { width, height, y } = frame.safe;
      expect((horizon - y) / height, `sky at ${width}x${height}`).toBeLessThan(0.45);
      expect((hand.y + hand.height - y) / height, `hand at ${width}x${height}`).toBeGreaterThan(0.8);
      expect((call.x + call.width - deck.x) / Math.min(width, 2 * height)).toBeGreaterThan(0.7);
    }
  });

  test('a called pile of any length lies apart, and large enough to tell', () => {
    for (const frame of FRAMES) {
      const layout = zooLayout(frame, 6, 0);
      for (const count of [1, 2, 7, 23, 60, 107]) {
        const cards = revealedCards(layout, count);
        const where = `${count} cards at ${frame.width}x${frame.height}`;
        expect(clashes(layout.reveal, named('card', cards)), where).toEqual([]);
        expect(outside(layout.reveal, named('face', cards.map(ownerFace))), where).toEqual([]);
        expect(cards[0].width, where).toBeGreaterThanOrEqual(count > 60 ? 16 : 22);
      }
    }
  });

  test('rivals sit clockwise from the desk, from left to right', () => {
    for (const frame of FRAMES) {
      const { seats } = zooLayout(frame, 6, 2);
      const plates = [3, 4, 5, 0, 1].map((seat) => seats[seat].plate);
      expect(plates.toSorted((first, second) => first.x - second.x)).toEqual(plates);
    }
  });
});

test("a player's own cards in Zoo's pile give way to totals only when they hide each other", () => {
  const crowded = (frame) => [1, 2, 5, 20].map((count) => isMineCrowded(zooLayout(frame, 2, 0), count));
  expect(crowded(frameOf(360, 640))).toEqual([false, false, true, true]);
  expect(crowded(frameOf(1280, 720))).toEqual([false, false, false, true]);
});
