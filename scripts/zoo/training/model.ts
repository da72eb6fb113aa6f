import { itemAt, range } from '../../../src/core/lists.ts';
import { writeFeatures } from '../../../src/games/zoo/bots/network/features.ts';
import { CELL_COUNT, INPUTS_END, WEIGHT_COUNT } from '../../../src/games/zoo/bots/network/layout.ts';
import { CHANGE_STEP, type Network, WEIGHT_UNIT } from '../../../src/games/zoo/bots/network/run.ts';
import type { Simulation } from '../../../src/games/zoo/bots/table/simulation.ts';
import { CELL_SLOPES_AT, FRAMES_AT, type Kernels, kernelsOn, WEIGHT_SLOPES_AT, WEIGHTS_AT } from './kernels.ts';
import { FLOAT, PAGE } from './wat.ts';

/** The network in a form that can learn. It keeps the cells of up to `frames` runs, to send gradients back later. */
export class Model {
  readonly weights: Float32Array;
  readonly weightSlopes: Float32Array;
  /** The slopes of the loss by the outputs of a run, to be filled in before `backward`. */
  readonly cellSlopes: Float32Array;
  private readonly frames: readonly Float32Array[];
  private readonly kernels: Kernels;

  constructor(initial: ArrayLike<number>, frames = 1) {
    const frameAt = (frame: number) => FRAMES_AT + frame * CELL_COUNT * FLOAT;
    const memory = new WebAssembly.Memory({ initial: Math.ceil(frameAt(frames) / PAGE) });
    this.kernels = kernelsOn(memory);
    this.weights = new Float32Array(memory.buffer, WEIGHTS_AT, WEIGHT_COUNT);
    this.weightSlopes = new Float32Array(memory.buffer, WEIGHT_SLOPES_AT, WEIGHT_COUNT);
    this.cellSlopes = new Float32Array(memory.buffer, CELL_SLOPES_AT, CELL_COUNT);
    this.frames = range(frames).map((frame) => new Float32Array(memory.buffer, frameAt(frame), CELL_COUNT));
    this.weights.set(initial);
  }

  readonly network: Network = (table) => this.run(table, 0);

  /** Returns the cells of this frame. */
  run(table: Simulation, frame: number): Float32Array {
    const cells = itemAt(this.frames, frame);
    writeFeatures(table, cells);
    this.kernels.forward(cells.byteOffset);
    return cells;
  }

  /** Runs on the inputs of another model's run, which is far quicker than reading the table again. */
  rerun(other: Float32Array): Float32Array {
    const cells = itemAt(this.frames, 0).fill(0, INPUTS_END);
    cells.set(other.subarray(0, INPUTS_END));
    this.kernels.forward(cells.byteOffset);
    return cells;
  }

  /** Adds to `weightSlopes` what follows from `cellSlopes` for the run that filled these cells, and clears those. */
  backward(cells: Float32Array): void {
    this.kernels.backward(cells.byteOffset);
    this.cellSlopes.fill(0);
  }
}

export const toStored = (weights: Float32Array) => Array.from(weights, (weight) => Math.round(weight / WEIGHT_UNIT));
export const fromStored = (stored: readonly number[]) => Float32Array.from(stored, (weight) => weight * WEIGHT_UNIT);

export const changesFrom = (stored: readonly number[], weights: Float32Array) =>
  toStored(weights).map((weight, index) => Math.round((weight - itemAt(stored, index)) / CHANGE_STEP));

export function moveTowards(weights: Float32Array, goal: Float32Array, share: number): void {
  for (let index = 0; index < weights.length; index++) {
    weights[index] = (1 - share) * (weights[index] ?? 0) + share * (goal[index] ?? 0);
  }
}
