import type { Random } from '../../../src/core/rules.ts';
import { writeFeatures } from '../../../src/games/zoo/bots/network/features.ts';
import { CELL_COUNT, LINKS, TABLE_OUTPUT, WEIGHT_COUNT } from '../../../src/games/zoo/bots/network/layout.ts';
import { type Network, WEIGHT_UNIT } from '../../../src/games/zoo/bots/network/run.ts';
import type { Simulation } from '../../../src/games/zoo/bots/table/simulation.ts';
import { compileKernels, type Kernel, SCRATCH_BYTES } from './kernels.ts';

const FLOAT = 4;
const PAGE = 65_536;
const [WEIGHTS_AT, CELLS_AT] = [SCRATCH_BYTES, SCRATCH_BYTES + WEIGHT_COUNT * FLOAT];
const BACKWARDS = LINKS.toReversed();

/** The network in a form that can learn. It keeps the cells of up to `frames` runs, to send gradients back later. */
export class Model {
  readonly weights: Float32Array;
  readonly weightSlopes: Float32Array;
  private readonly cells: Float32Array[];
  private readonly cellSlopes: Float32Array[];
  private readonly kernels;

  constructor(initial: ArrayLike<number>, frames = 1) {
    const slopes = CELLS_AT + frames * CELL_COUNT * FLOAT;
    const memory = new WebAssembly.Memory({ initial: Math.ceil((2 * slopes) / PAGE) });
    const framesAt = (start: number) =>
      Array.from({ length: frames }, (_, frame) => {
        return new Float32Array(memory.buffer, start + frame * CELL_COUNT * FLOAT, CELL_COUNT);
      });
    this.kernels = compileKernels(memory, slopes);
    this.weights = new Float32Array(memory.buffer, WEIGHTS_AT, WEIGHT_COUNT);
    this.weightSlopes = new Float32Array(memory.buffer, slopes + WEIGHTS_AT, WEIGHT_COUNT);
    this.cells = framesAt(CELLS_AT);
    this.cellSlopes = framesAt(slopes + CELLS_AT);
    this.weights.set(initial);
  }

  readonly network: Network = (table) => this.run(table, 0);

  run(table: Simulation, frame: number): Float32Array {
    const cells = this.cells[frame];
    if (!cells) throw new RangeError(`The model has no frame ${frame}.`);
    writeFeatures(table, cells);
    this.follow(LINKS, cells.byteOffset, this.kernels.weigh, this.kernels.add);
    return cells;
  }

  /** Adds to `weightSlopes` what follows from the slopes that `write` gives the outputs of a past run. */
  learn(frame: number, write: (slopes: Float32Array, cells: Float32Array) => void): void {
    const [cells, slopes] = [this.cells[frame], this.cellSlopes[frame]];
    if (!cells || !slopes) throw new RangeError(`The model has no frame ${frame}.`);
    write(slopes.fill(0), cells);
    this.follow(BACKWARDS, cells.byteOffset, this.kernels.weighBack, this.kernels.addBack);
  }

  private follow(links: typeof LINKS, base: number, weigh: Kernel, add: Kernel): void {
    for (const { from, to, floor, weights } of links) {
      const [source, target] = [base + from.start * FLOAT, base + to.start * FLOAT];
      if (weights === null) add(source, from.size * FLOAT, target, to.size * FLOAT, floor, 0);
      else weigh(source, from.size * FLOAT, target, to.size * FLOAT, floor, WEIGHTS_AT + weights * FLOAT);
    }
  }
}

export function randomWeights(random: Random): Float32Array {
  const weights = new Float32Array(WEIGHT_COUNT);
  for (const { from, to, weights: start } of LINKS) {
    if (start === null) continue;
    const width = (to.start >= TABLE_OUTPUT.start ? 0.1 : 3) / Math.sqrt(from.size);
    for (let index = 0; index < from.size * to.size; index++) weights[start + index] = (random() - 0.5) * width;
  }
  return weights;
}

export const toStored = (weights: Float32Array) => Array.from(weights, (weight) => Math.round(weight / WEIGHT_UNIT));
export const fromStored = (stored: readonly number[]) => stored.map((weight) => weight * WEIGHT_UNIT);
