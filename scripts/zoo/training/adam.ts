import type { Model } from './model.ts';

const [MOMENTUM, MEMORY] = [0.9, 0.998];
const DECAY = 0.01;

/** Adam with weight decay, climbing the slopes that a model has gathered. */
export class Adam {
  private readonly model: Model;
  private readonly means: Float32Array;
  private readonly squares: Float32Array;
  private steps = 0;

  constructor(model: Model) {
    this.model = model;
    this.means = new Float32Array(model.weights.length);
    this.squares = new Float32Array(model.weights.length);
  }

  step(rate: number): void {
    const { means, squares } = this;
    const { weights, weightSlopes } = this.model;
    this.steps++;
    const stride = (rate * Math.sqrt(1 - MEMORY ** this.steps)) / (1 - MOMENTUM ** this.steps);
    for (let index = 0; index < weights.length; index++) {
      const slope = weightSlopes[index] ?? 0;
      const mean = MOMENTUM * (means[index] ?? 0) + (1 - MOMENTUM) * slope;
      const square = MEMORY * (squares[index] ?? 0) + (1 - MEMORY) * slope * slope;
      means[index] = mean;
      squares[index] = square;
      weights[index] = (weights[index] ?? 0) * (1 - rate * DECAY) + (stride * mean) / (Math.sqrt(square) + 1e-3);
    }
    weightSlopes.fill(0);
  }
}
