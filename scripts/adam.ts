const MOMENTUM = 0.9;
const SQUARES_MEMORY = 0.998;
const WEIGHT_DECAY = 0.01;

type Numbers = Float32Array | Float64Array;

/** AdamW. Its user adds up the gradient of a loss in `slopes`, and each step descends it and clears it. */
export class Adam {
  private readonly weights: Numbers;
  private readonly slopes: Numbers;
  private readonly means: Float64Array;
  private readonly meanSquares: Float64Array;
  private steps = 0;

  constructor(weights: Numbers, slopes: Numbers) {
    this.weights = weights;
    this.slopes = slopes;
    this.means = new Float64Array(weights.length);
    this.meanSquares = new Float64Array(weights.length);
  }

  step(rate: number): void {
    const { weights, slopes, means, meanSquares } = this;
    const steps = ++this.steps;
    const corrected = (rate * Math.sqrt(1 - SQUARES_MEMORY ** steps)) / (1 - MOMENTUM ** steps);
    for (let index = 0; index < weights.length; index++) {
      // The tiny term keeps the means of unused weights from decaying into slow subnormal numbers.
      const slope = (slopes[index] ?? 0) + 1e-20;
      const mean = MOMENTUM * (means[index] ?? 0) + (1 - MOMENTUM) * slope;
      const meanSquare = SQUARES_MEMORY * (meanSquares[index] ?? 0) + (1 - SQUARES_MEMORY) * slope * slope;
      means[index] = mean;
      meanSquares[index] = meanSquare;
      const decayed = (weights[index] ?? 0) * (1 - rate * WEIGHT_DECAY);
      weights[index] = decayed - (corrected * mean) / (Math.sqrt(meanSquare) + 1e-4);
    }
    slopes.fill(0);
  }
}
