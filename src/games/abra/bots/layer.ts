const GROUP = 4;

/** Sums multiples of a layer's rows of weights. Nearly all of `master`'s time is spent here. */
export class Layer {
  readonly sums: Float64Array;
  private readonly weights: Float64Array;
  private readonly starts: Int32Array;
  private readonly factors: Float64Array;
  private waiting = 0;

  constructor(weights: Float64Array, width: number) {
    this.weights = weights;
    this.sums = new Float64Array(width);
    this.starts = new Int32Array(weights.length / width + GROUP);
    this.factors = new Float64Array(this.starts.length);
  }

  /** Takes effect at the next `settle`. */
  add(row: number, factor: number): void {
    this.starts[this.waiting] = row * this.sums.length;
    this.factors[this.waiting++] = factor;
  }

  /** Adds the waiting rows four at a time, which is three times as fast as one by one. */
  settle(): void {
    while (this.waiting % GROUP !== 0) this.add(0, 0);
    const { sums, weights, starts, factors, waiting } = this;
    for (let group = 0; group < waiting; group += GROUP) {
      const startA = starts[group] ?? 0;
      const startB = starts[group + 1] ?? 0;
      const startC = starts[group + 2] ?? 0;
      const startD = starts[group + 3] ?? 0;
      const factorA = factors[group] ?? 0;
      const factorB = factors[group + 1] ?? 0;
      const factorC = factors[group + 2] ?? 0;
      const factorD = factors[group + 3] ?? 0;
      for (let unit = 0; unit < sums.length; unit++) {
        sums[unit] =
          (sums[unit] ?? 0) +
          (factorA * (weights[startA + unit] ?? 0) + factorB * (weights[startB + unit] ?? 0)) +
          (factorC * (weights[startC + unit] ?? 0) + factorD * (weights[startD + unit] ?? 0));
      }
    }
    this.waiting = 0;
  }

  /** Starts afresh from the layer before, of whose sums only the positive ones count. */
  feed({ sums: inputs }: Layer): void {
    this.sums.fill(0);
    this.add(inputs.length, 1);
    for (let row = 0; row < inputs.length; row++) {
      const input = inputs[row] ?? 0;
      if (input > 0) this.add(row, input);
    }
    this.settle();
  }
}
