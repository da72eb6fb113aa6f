import { expect, test } from 'vitest';
import { playFast } from '../../scripts/zoo/fast-game.ts';
import { fromStored, Model } from '../../scripts/zoo/training/model.ts';
import { sparringPartner } from '../../scripts/zoo/training/sparring.ts';
import { range } from '../../src/core/lists.ts';
import { seededRandom, shuffled } from '../../src/core/random.ts';
import { rulesOf } from '../../src/core/rules.ts';
import { zooBots } from '../../src/games/zoo/bots/index.ts';
import { masterNetwork } from '../../src/games/zoo/bots/master.ts';
import { VALUE_CELL } from '../../src/games/zoo/bots/network/choices.ts';
import { WEIGHT_COUNT } from '../../src/games/zoo/bots/network/layout.ts';
import { moveOf } from '../../src/games/zoo/bots/table/actions.ts';
import { simulationOf } from '../../src/games/zoo/bots/table/from-view.ts';
import weights from '../../src/games/zoo/bots/weights.json' with { type: 'json' };
import { BOX } from '../../src/games/zoo/engine/cards.ts';
import { zooEngine } from '../../src/games/zoo/engine/index.ts';
import { positionsOf } from './bots-positions.ts';

const rules = rulesOf(zooEngine);
const tableAt = (state) => simulationOf(rules.view(state, state.toAct));

test.each([2, 3, 4, 5, 6])('a fast game of %i follows the engine, and shows the network only the view', (players) => {
  for (const seed of range(3)) {
    let { state } = rules.start({ players, seed, deal: shuffled(BOX, seededRandom(seed)) });
    const seats = range(players).map((seat) => {
      const partner = sparringPartner(seededRandom(seed, seat));
      return (table, random) => {
        expect([table.toAct, table.scores]).toEqual([state.toAct, state.scores]);
        const fromAllCards = masterNetwork(table).join();
        expect(masterNetwork(tableAt(state)).join()).toBe(fromAllCards);
        const action = partner(table, random);
        state = rules.apply(state, moveOf(action)).state;
        return action;
      };
    });
    const shares = playFast(seats, seededRandom(seed));
    expect(range(players).filter((seat) => shares[seat] > 0)).toEqual(state.winners);
  }
});

test("the trainer's kernels compute the master's network, and its true gradient", () => {
  expect(weights).toHaveLength(WEIGHT_COUNT);
  const table = tableAt(positionsOf(zooBots.easy, 3, 1)[30]);
  const model = new Model(fromStored(weights));
  const expected = masterNetwork(table);
  model.network(table).forEach((cell, index) => {
    expect(cell).toBeCloseTo(expected[index], 3);
  });

  model.learn(0, (slopes) => slopes.fill(1, VALUE_CELL, VALUE_CELL + 1));
  const steepness = model.weightSlopes.reduce((total, slope) => total + slope * slope, 0);
  const [before, rise] = [expected[VALUE_CELL], 0.002];
  model.weights.set(model.weights.map((weight, index) => weight + (rise * model.weightSlopes[index]) / steepness));
  expect((model.network(table)[VALUE_CELL] - before) / rise).toBeCloseTo(1, 1);
});
