import type { Choices } from '../../../src/games/zoo/bots/network/choices.ts';
import { Model, moveTowards } from './model.ts';

// Plain self-play circles around the safest play for ever. A pull towards a slow average of itself makes it settle:
// magnetic mirror descent, arXiv 2502.08938.

const PULL = 0.1;
/** How much of the way towards the learner it moves at each `follow`. */
const STEP = 0.01;

export class Magnet {
  private readonly model: Model;

  constructor(weights: ArrayLike<number>) {
    this.model = new Model(weights);
  }

  follow(weights: Float32Array): void {
    moveTowards(this.model.weights, weights, STEP);
  }

  /** Adds to the slopes of a decision's moves, by how much more the learner likes each than the magnet does. */
  addPull(slopes: Float32Array, outputs: Float32Array, { size, cells, chances }: Choices): void {
    const own = this.model.rerun(outputs);
    const gapAt = (cell: number) => (outputs[cell] ?? 0) - (own[cell] ?? 0);
    let meanGap = 0;
    for (let index = 0; index < size; index++) meanGap += (chances[index] ?? 0) * gapAt(cells[index] ?? 0);
    for (let index = 0; index < size; index++) {
      const cell = cells[index] ?? 0;
      slopes[cell] = (slopes[cell] ?? 0) + PULL * (chances[index] ?? 0) * (gapAt(cell) - meanGap);
    }
  }
}
