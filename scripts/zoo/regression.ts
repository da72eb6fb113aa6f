import { itemAt, range, repeat, sum } from '../../src/core/lists.ts';
import type { Random } from '../../src/core/rules.ts';
import { anyOf } from '../any-of.ts';

/** One of some options came about. Each has its odds before any weight, and its inputs as pairs of a place and a value. */
export interface Example {
  readonly options: readonly { readonly prior: number; readonly inputs: readonly (readonly [number, number])[] }[];
  readonly chosen: number;
}

const [STEPS, STEP, SHRINKING] = [72_000, 0.3, 0.0001];

/** The weights that make the examples likeliest: a multinomial logistic regression, as the mean of AdaGrad's late steps. */
export function regress(examples: readonly Example[], size: number, random: Random): number[] {
  const [weights, squares, mean] = [repeat(0, size), repeat(1, size), repeat(0, size)];
  for (const step of range(STEPS)) {
    const { options, chosen } = anyOf(examples, random);
    const odds = options.map(
      ({ prior, inputs }) => prior * Math.exp(sum(inputs.map(([at, value]) => value * itemAt(weights, at)))),
    );
    const total = sum(odds);
    const slopes = weights.map((weight) => -SHRINKING * weight);
    options.forEach(({ inputs }, option) => {
      const surprise = Number(option === chosen) - itemAt(odds, option) / total;
      for (const [at, value] of inputs) slopes[at] = itemAt(slopes, at) + surprise * value;
    });
    slopes.forEach((slope, at) => {
      squares[at] = itemAt(squares, at) + slope ** 2;
      weights[at] = itemAt(weights, at) + (STEP * slope) / Math.sqrt(itemAt(squares, at));
      if (2 * step >= STEPS) mean[at] = itemAt(mean, at) + (2 * itemAt(weights, at)) / STEPS;
    });
  }
  return mean;
}
