import { describe, expect, test } from 'vitest';
import { Adam } from '../../scripts/adam.ts';
import { finalShares, playFast, shareAgainst } from '../../scripts/zoo/fast-game.ts';
import { deckBluffer } from '../../scripts/zoo/rivals/deck-bluffer.ts';
import { calling } from '../../scripts/zoo/rivals/quirks.ts';
import { anyRule, TRAINED_KINDS, UNSEEN_KINDS } from '../../scripts/zoo/rules-of-thumb/kinds.ts';
import { Settings } from '../../scripts/zoo/rules-of-thumb/parts.ts';
import { finishAgainst, freshSearch, standardLearner } from '../../scripts/zoo/training/challengers.ts';
import { Magnet } from '../../scripts/zoo/training/magnet.ts';
import { fromStored, Model } from '../../scripts/zoo/training/model.ts';
import { HOUSE_RECIPES, RECIPES, selfPlay } from '../../scripts/zoo/training/self-play.ts';
import { plainPartner, sparringPartner } from '../../scripts/zoo/training/sparring.ts';
import start from '../../scripts/zoo/training/start/weights.json' with { type: 'json' };
import { Whitener } from '../../scripts/zoo/training/whitener.ts';
import { range, sum } from '../../src/core/lists.ts';
import { seededRandom, shuffled } from '../../src/core/random.ts';
import { rulesOf } from '../../src/core/rules.ts';
import houseChanges from '../../src/games/zoo/bots/house-changes.json' with { type: 'json' };
import { zooBots } from '../../src/games/zoo/bots/index.ts';
import { masterNetwork } from '../../src/games/zoo/bots/master.ts';
import { Choices, VALUE_CELL } from '../../src/games/zoo/bots/network/choices.ts';
import { CELL_COUNT, LINKS, WEIGHT_COUNT } from '../../src/games/zoo/bots/network/layout.ts';
import { counter } from '../../src/games/zoo/bots/players/counter.ts';
import { networked } from '../../src/games/zoo/bots/players/networked.ts';
import { blustering } from '../../src/games/zoo/bots/players/tells.ts';
import { moveOf } from '../../src/games/zoo/bots/table/actions.ts';
import { simulationOf } from '../../src/games/zoo/bots/table/from-view.ts';
import weights from '../../src/games/zoo/bots/weights.json' with { type: 'json' };
import { zooEngine } from '../../src/games/zoo/engine/index.ts';
import { boxOf } from '../../src/games/zoo/engine/options.ts';
import { STANDARD } from '../engines/standard.ts';
import { afterMoves, HOUSE_TABLES, ODD_HISTORIES, positionsOf } from './bots-positions.ts';

const rules = rulesOf(zooEngine);
const seenAt = (state) => simulationOf(rules.view(state, state.toAct));
const KINDS = Object.entries({ ...TRAINED_KINDS, ...UNSEEN_KINDS });
const beginner = counter({ faith: 1, hope: 0.4, patience: 1, nerve: 0.4, fidget: 0.15 });

/** A fast game holds every hidden card, so a player could peek there. Each must choose as it does from the view. */
function playBesideEngine(seats, seed, options) {
  let { state } = rules.start({
    players: seats.length,
    seed,
    options,
    deal: shuffled(boxOf(options), seededRandom(seed)),
  });
  let moves = 0;
  const watched = seats.map((player) => (table) => {
    expect([table.toAct, table.scores]).toEqual([state.toAct, state.scores]);
    const action = player(table, seededRandom(seed, ++moves));
    expect(player(seenAt(state), seededRandom(seed, moves))).toBe(action);
    state = rules.apply(state, moveOf(action)).state;
    return action;
  });
  const shares = finalShares(playFast(watched, seededRandom(seed), options));
  expect(range(seats.length).filter((seat) => shares[seat] > 0)).toEqual(state.winners);
}

const TABLES = [2, 3, 4, 5, 6].flatMap((players) => [
  [players, STANDARD.zoo],
  [players, { ...STANDARD.zoo, ...HOUSE_TABLES[players] }],
]);

describe.each(TABLES)(
  'a fast game of %i follows the engine, and hidden cards sway no move, under %j',
  (players, options) => {
    test('of the network', () => {
      const reading = (table, random) => {
        const cells = masterNetwork(table).slice();
        readings.push(cells.join());
        return networked(() => cells)(table, random);
      };
      const readings = [];
      playBesideEngine(range(players).fill(reading), players, options);
      expect(readings.filter((_, index) => index % 2 === 0)).toEqual(readings.filter((_, index) => index % 2 === 1));
    });

    test('of the players that the other levels and the sparring partners are made from', () => {
      for (const seed of range(3)) {
        const random = seededRandom(players, seed);
        const others = range(players - 1).map(() => sparringPartner(random));
        playBesideEngine(
          [[beginner, plainPartner(players, random), blustering(others[0], 0.8)][seed], ...others],
          seed,
          options,
        );
      }
    });

    test('of a rule of thumb', () => {
      for (const [seed, [, kind]] of KINDS.entries()) {
        const random = seededRandom(players, seed);
        const seats = range(players).map(() => anyRule(kind, random));
        playBesideEngine(seats, seed, options);
      }
    });
  },
);

test.each(Object.entries(ODD_HISTORIES))('every kind of rule finds a legal move after %s', (_, moves) => {
  const state = afterMoves(moves);
  const [table, legal, random] = [seenAt(state), rules.legalMoves(rules.view(state, state.toAct)), seededRandom(1)];
  for (const [, kind] of KINDS) {
    for (const _ of range(5)) expect(legal).toContain(moveOf(anyRule(kind, random)(table, random)));
  }
});

test("the trainer's kernels compute the master's network, and its true gradient", () => {
  expect([weights, start, houseChanges].flatMap(Object.values).map(({ length }) => length)).toEqual(
    range(6).fill(WEIGHT_COUNT),
  );
  const table = seenAt(positionsOf(zooBots.easy, 3, 1)[30]);
  const model = new Model(fromStored(weights.crowd));
  const expected = masterNetwork(table);
  const cells = model.network(table);
  cells.forEach((cell, index) => {
    expect(cell).toBeCloseTo(expected[index], 3);
  });

  model.cellSlopes[VALUE_CELL] = 1;
  model.backward(cells);
  const steepness = model.weightSlopes.reduce((total, slope) => total + slope * slope, 0);
  const [before, rise] = [expected[VALUE_CELL], 0.002];
  model.weights.set(model.weights.map((weight, index) => weight + (rise * model.weightSlopes[index]) / steepness));
  expect((model.network(table)[VALUE_CELL] - before) / rise).toBeCloseTo(1, 1);
});

test('Adam descends to the bottom of a lopsided bowl', () => {
  const [point, slopes] = [Float64Array.of(3, -2), new Float64Array(2)];
  const adam = new Adam(point, slopes);
  for (const step of range(1000)) {
    slopes.set([100 * (point[0] - 1), 0.1 * (point[1] - 0.5)]);
    adam.step(0.02 * (1 - step / 1000));
  }
  expect([...point, ...slopes]).toEqual([expect.closeTo(1, 1), expect.closeTo(0.5, 1), 0, 0]);
});

test('whitening shrinks the slope that inputs share, far more than the one that tells them apart', () => {
  const [{ from, to }] = LINKS;
  const whitener = new Whitener();
  whitener.observe(new Float32Array(CELL_COUNT).fill(1));
  const slopes = new Float32Array(WEIGHT_COUNT);
  for (const row of range(from.size)) slopes.set([1, row % 2 === 0 ? 1 : -1], row * to.size);
  whitener.whiten(slopes);
  expect(slopes[0]).toBeCloseTo(1 / from.size, 4);
  expect(slopes[1]).toBeGreaterThan(1);
  expect(slopes[1 + to.size]).toBeCloseTo(-slopes[1], 3);
});

test('a search finds a rule that beats a player whom most rules lose to', () => {
  const [kind, random] = [TRAINED_KINDS['hand-playing'], seededRandom(1)];
  const shareOf = (rule, games) => shareAgainst(rule, beginner, 2, games, random);
  expect(sum(range(40).map(() => shareOf(anyRule(kind, random), 4))) / 40).toBeLessThan(0.4);
  expect(shareOf(finishAgainst(beginner, 2, freshSearch(kind, 4, random), random), 200)).toBeGreaterThan(0.6);
});

test('a learner finds the answer to a player who always calls', () => {
  const [caller, blurred] = [calling(deckBluffer, 1), fromStored(start.duel).map((weight) => weight / 2)];
  const shareOf = (player) => shareAgainst(player, caller, 2, 120, seededRandom(1));
  const before = shareOf(networked(new Model(blurred).network));
  const after = shareOf(finishAgainst(caller, 2, standardLearner(blurred, 400), seededRandom(2)));
  expect(after).toBeGreaterThan(before + 0.15);
});

test('the magnet pulls a move’s output back towards its own, and lets go as it follows', () => {
  const table = seenAt(positionsOf(zooBots.easy, 2, 1)[10]);
  const [learner, magnet] = [new Model(fromStored(weights.crowd)), new Magnet(fromStored(weights.duel))];
  const own = new Model(fromStored(weights.duel)).network(table);
  const cells = learner.network(table);
  const choices = new Choices().weigh(table, cells);
  const pullOnGaps = () => {
    const slopes = new Float32Array(CELL_COUNT);
    magnet.addPull(slopes, cells, choices);
    expect(sum([...slopes])).toBeCloseTo(0, 5);
    return sum([...slopes].map((slope, cell) => slope * (cells[cell] - own[cell])));
  };
  const first = pullOnGaps();
  for (const _ of range(1000)) magnet.follow(learner.weights);
  expect(first).toBeGreaterThan(0.001);
  expect(Math.abs(pullOnGaps())).toBeLessThan(first / 100);
});

test('the master beats that rule, and a table of masters plays five rounds or more', () => {
  const [master, random] = [networked(masterNetwork), seededRandom(1)];
  expect(shareAgainst(master, deckBluffer, 2, 60, random)).toBeGreaterThan(0.75);
  for (const players of [2, 3, 4, 5, 6]) {
    const rounds = range(10).map(() => playFast(range(players).fill(master), random).length - 1);
    expect(sum(rounds) / rounds.length).toBeGreaterThanOrEqual(5);
  }
});

test('the master beats a rule that lets the pile grow without end', () => {
  // A search found these settings. They draw level with a network that has never met the kind.
  const settings = [0, 0.54, 0.56, 0.61, 0.03, 0.66, 0.29, 0.77, 0.22, 0.87, 0.73, 0.99, 0.5, 0.21, 0.05, 0.37, 0.38];
  const master = networked(new Model(fromStored(weights.duel)).network);
  const rule = TRAINED_KINDS.stalling(new Settings(settings));
  expect(shareAgainst(master, rule, 2, 400, seededRandom(1))).toBeGreaterThan(0.75);
});

test.each([...Object.entries(RECIPES), ['duel', HOUSE_RECIPES.duel]])(
  'training the %s network is decided by its seed',
  (name, recipe) => {
    const trained = (seed) => selfPlay(fromStored(start[name]), { ...recipe, games: 40 }, seededRandom(seed));
    const first = trained(1);
    expect(first.every(Number.isFinite)).toBe(true);
    expect(trained(1).join()).toBe(first.join());
    expect(trained(2).join()).not.toBe(first.join());
  },
);
