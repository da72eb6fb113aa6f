import { itemAt } from '../../src/core/lists.ts';
import type { Random } from '../../src/core/rules.ts';
import { rowCount } from '../../src/games/abra/bots/features.ts';
import { horizonOf } from '../../src/games/abra/bots/horizon.ts';
import { NARROW, type Network, Runner, WIDE } from '../../src/games/abra/bots/network.ts';
import { MAX_PLAYERS } from '../../src/games/abra/engine/cards.ts';
import { Adam } from '../adam.ts';
import type { Example } from './self-play.ts';

const LAYERS = ['first', 'second', 'third'] as const;

function networkOf(mostPlayers: number, weight: (fanIn: number) => number): Network {
  const layer = (rows: number, width: number, fanIn: number) => new Float64Array(rows * width).map(() => weight(fanIn));
  return {
    first: layer(rowCount(mostPlayers), WIDE, 100),
    second: layer(WIDE + 1, NARROW, WIDE),
    third: layer(NARROW + 1, MAX_PLAYERS, NARROW),
  };
}

function addToRow(layer: Float64Array, row: number, errors: Float64Array, times: number): void {
  const width = errors.length;
  const start = row * width;
  for (let unit = 0; unit < width; unit++)
    layer[start + unit] = (layer[start + unit] ?? 0) + times * (errors[unit] ?? 0);
}

/** Adds one layer's gradient, and leaves in `inputErrors` the errors of the rectified inputs that fed it. */
function backPropagate(
  layer: Float64Array,
  gradient: Float64Array,
  inputs: Float64Array,
  errors: Float64Array,
  inputErrors: Float64Array,
): void {
  const width = errors.length;
  addToRow(gradient, inputs.length, errors, 1);
  for (let row = 0; row < inputs.length; row++) {
    const input = inputs[row] ?? 0;
    let error = 0;
    if (input > 0) {
      addToRow(gradient, row, errors, input);
      for (let unit = 0; unit < width; unit++) error += (errors[unit] ?? 0) * (layer[row * width + unit] ?? 0);
    }
    inputErrors[row] = error;
  }
}

/** Fits a new network to examples by cross-entropy, with AdamW. */
export function newLearner(mostPlayers: number, random: Random) {
  const network = networkOf(mostPlayers, (fanIn) => (2 * random() - 1) * Math.sqrt(3 / fanIn));
  const gradient = networkOf(mostPlayers, () => 0);
  const optimisers = LAYERS.map((name) => new Adam(network[name], gradient[name]));
  const logitErrors = new Float64Array(MAX_PLAYERS);
  const narrowErrors = new Float64Array(NARROW);
  const wideErrors = new Float64Array(WIDE);

  /** Returns the squared error of the share of the seat that has just moved. */
  function addGradient(runner: Runner, { position, target }: Example): number {
    const players = target.length;
    const shares = runner.run(position, horizonOf(position.exam.options, position.exam.scores));
    logitErrors.fill(0);
    for (let after = 0; after < players; after++) {
      const seat = (position.last + after) % players;
      logitErrors[after] = itemAt(shares, seat) - itemAt(target, seat);
    }
    backPropagate(network.third, gradient.third, runner.narrow.sums, logitErrors, narrowErrors);
    backPropagate(network.second, gradient.second, runner.wide.sums, narrowErrors, wideErrors);
    for (let input = 0; input < runner.rows.length; input++) {
      const value = runner.values[input] ?? 0;
      if (value !== 0) addToRow(gradient.first, runner.rows[input] ?? 0, wideErrors, value);
    }
    return (logitErrors[0] ?? 0) ** 2;
  }

  /** Takes one step, and returns the batch's mean squared error before it. */
  function learn(batch: readonly Example[], rate: number): number {
    const runner = new Runner(network, mostPlayers);
    let error = 0;
    for (const example of batch) {
      runner.reset();
      error += addGradient(runner, example);
    }
    for (const optimiser of optimisers) optimiser.step(rate);
    return error / batch.length;
  }

  return { network, learn };
}
