import { describe, expect, test } from 'vitest';
import { FREE_FACES } from '../../src/core/characters.ts';
import { range, repeat, sum } from '../../src/core/lists.ts';
import { seededRandom } from '../../src/core/random.ts';
import { yieldOf } from '../../src/games/abra/art/labels.ts';
import { medium } from '../../src/games/abra/bots/medium.ts';
import { pileContents, pileFacts, seatFacts } from '../../src/games/abra/describe.ts';
import { BOX, byPile, PILES } from '../../src/games/abra/engine/cards.ts';
import { abraEngine } from '../../src/games/abra/engine/index.ts';
import { openView } from '../../src/games/abra/engine/view.ts';
import { abraLayout } from '../../src/games/abra/scene/layout.ts';
import { abraPieces } from '../../src/games/abra/scene/pieces.ts';
import { abraPoses } from '../../src/games/abra/scene/poses.ts';
import { bustOf, DRAW_MS, holdOf, hopOf, RISKY_MS } from '../../src/games/abra/scene/timing.ts';
import { SettingsStore } from '../../src/storage/settings.ts';
import { stacked, stepsOf } from '../engines/random-play.ts';

/** What seat 0 sees after these moves, with these cards on top. */
function viewAfter(tops, moves) {
  const deal = [byPile((pile) => stacked(BOX[pile], tops[pile] ?? []))];
  return abraEngine.view(stepsOf(abraEngine, { players: 2, seed: 1, deal }, moves).at(-1).state, 0);
}

function botSteps(players, seed) {
  const random = seededRandom(seed);
  const steps = [...abraEngine.open({ players, seed })];
  for (let { state } = steps.at(-1); state.toAct !== null; { state } = steps.at(-1))
    steps.push(...abraEngine.play(state, medium(abraEngine.view(state, state.toAct), random)));
  return steps;
}

describe('the table’s words', () => {
  test('count every cat and every feather card under a pile', () => {
    const view = viewAfter({}, []);
    const strips = PILES.map((pile) => pileContents(view, pile).map(({ kind, count }) => `${count} ${kind}`));
    expect(strips.map((strip) => strip.join(', '))).toEqual([
      '7 rabbit, 3 cat, 2 feather',
      '5 rabbit, 5 cat, 2 feather, 1 potion',
      '3 rabbit, 6 cat, 2 feather, 3 potion',
      '4 rabbit, 7 cat, 2 feather, 2 wool',
    ]);
  });

  test('offer to bank a diploma only until it is declined', () => {
    const tops = { blue: ['rabbit4'], green: ['rabbit1'] };
    expect(seatFacts(viewAfter(tops, ['draw blue']), 0)).toContain('Would bank 4 now');
    for (const later of [[], ['draw green']]) {
      const facts = seatFacts(viewAfter(tops, ['draw blue', 'decline', ...later]), 0);
      expect(facts.join()).not.toMatch(/bank/i);
      expect(facts).toContain('Said no to a diploma, so a draw comes next');
    }
  });

  test('keep the odds back when they are switched off', () => {
    const view = viewAfter({}, []);
    expect(pileFacts(view, 0, 'red', true).join()).toContain('%');
    expect(pileFacts(view, 0, 'red', false).join()).not.toContain('%');
  });
});

describe('the table’s pieces', () => {
  const frame = { width: 390, height: 780, ratio: 1, safe: { x: 0, y: 0, width: 390, height: 780 } };
  const piecesOf = (view) =>
    abraPieces({ view, desk: 0, states: {} }, abraLayout(frame, view.scores.length, 0), FREE_FACES);

  test('promise only the rabbits that are left in a pile', () => {
    expect(PILES.map((pile) => yieldOf(BOX[pile]))).toEqual(['+1', '+2', '+3', '+1–4']);
    expect(yieldOf(['rabbit1', 'rabbit4', 'cat1'])).toBe('+1 +4');
    expect(yieldOf(['cat1', 'wool'])).toBe('');
    const backOfRed = (draws) => {
      const view = viewAfter({ red: ['rabbit3', 'rabbit3', 'rabbit3'] }, repeat('draw red', draws));
      return piecesOf(view).find(({ id }) => id === 'pile:red').art.key;
    };
    expect(backOfRed(2)).toContain('+3');
    expect(backOfRed(3)).not.toContain('+3');
  });

  test('show each rabbit, cat, basket and diploma of the desk, and a cross wherever a rabbit would fail', () => {
    for (const { state } of range(4).flatMap((seed) => botSteps(5, seed))) {
      const view = abraEngine.view(state, 0);
      const { rabbits, cats, wool, status } = view.apprentices[0];
      const ids = piecesOf(view).map(({ id }) => id);
      const numbered = (kind) => ids.filter((id) => id.startsWith(kind)).map((id) => Number(id.split(':').at(-1)));
      const counts = ['animal:rabbit', 'animal:cat', 'basket'].map((kind) => numbered(kind).length);
      expect(counts).toEqual([rabbits, cats, 2 + wool]);
      if (status !== 'in') continue;
      expect(numbered('diploma')).toEqual(view.diplomas);
      expect(numbered('cross')[0]).toBe(view.diplomas.at(-1) + 1);
    }
  });
});

test('settings from before the counts could be shown open whole, with the counts put away', () => {
  const stored = { format: 1, speed: 'fast', odds: false, explained: ['abra:cat'] };
  const settings = new SettingsStore({ read: () => JSON.stringify(stored) });
  expect(settings.stored()).toMatchObject({ ...stored, counts: false });
});

describe('suspense', () => {
  const holdsOf = (view, desk = 0) => PILES.map((pile) => holdOf(view, { seat: 0, pile, byPotion: false }, desk));

  test('follows the risk, and is longer for one’s own draw', () => {
    expect(holdsOf(viewAfter({}, []))).toEqual([0, 0, 0, 0]);
    const twoCats = viewAfter({ blue: ['cat2'], green: ['rabbit1'] }, ['draw blue', 'draw green']);
    const [green, yellow, red] = holdsOf(twoCats);
    expect([0, green, yellow, red]).toEqual(
      [...new Set([0, green, yellow, red])].sort((first, second) => first - second),
    );
    expect(holdsOf(twoCats, 1)[2]).toBeLessThan(red);
  });

  test.each([2, 3, 5])('adds nothing to the length of a match of %i', (players) => {
    // What the first release took for every draw with the change of turn before it, and for every failure.
    const released = { drew: 840, failed: 1030 };
    const saved = range(30).flatMap((seed) =>
      botSteps(players, seed).map(({ event }, index, steps) => {
        if (event.type === 'failed') return released.failed - bustOf(event, 0);
        if (event.type !== 'drew') return 0;
        const hold = holdOf(abraEngine.view(steps[index - 1].state, 0), event, 0);
        return (
          released.drew -
          sum([hold, hopOf(event, 0), ...Object.values(DRAW_MS), ...(hold > 0 ? Object.values(RISKY_MS) : [])])
        );
      }),
    );
    expect(sum(saved)).toBeGreaterThanOrEqual(0);
  });
});

test('no face and no pause depends on a hidden card', () => {
  const looks = (view) => ({
    poses: abraPoses(view).map(({ cards, ...pose }) => ({ ...pose, cards: cards.map(({ key }) => key) })),
    // The viewer's own draw is quick if they know the card, whichever card that is.
    holds: range(3).flatMap((seat) =>
      PILES.map((pile) => seat === view.seat || holdOf(view, { seat, pile, byPotion: false }, 0)),
    ),
  });
  let secrets = 0;
  for (const { state } of range(4).flatMap((seed) => botSteps(3, seed))) {
    const otherOrder = { ...state, order: byPile((pile) => [...state.order[pile]].reverse()) };
    for (const seat of range(3)) {
      const view = abraEngine.view(state, seat);
      if (abraEngine.holdsSecret(view)) secrets++;
      expect(looks(abraEngine.view(otherOrder, seat))).toEqual(looks(view));
      expect(looks(openView(state, seat)).poses).toEqual(looks(abraEngine.view(state, null)).poses);
    }
  }
  expect(secrets).toBeGreaterThan(10);
});
