import type { Simulation } from '../table/simulation.ts';
import { writeFeatures } from './features.ts';
import { CELL_COUNT, LINKS, type Link } from './layout.ts';

/** Runs a network for the seat to act. The cells that it returns are good until its next run. */
export type Network = (table: Simulation) => Float32Array;

/** Weights are stored as whole numbers of this unit. */
export const WEIGHT_UNIT = 1 / 256;

/** Further training is stored as its changes to the weights, in steps of so many units, which makes a small download. */
export const CHANGE_STEP = 4;

export const withChanges = (stored: readonly number[], changes: readonly number[]) =>
  stored.map((weight, index) => weight + CHANGE_STEP * (changes[index] ?? 0));

function addLayer(cells: Float32Array, { from, to, floor }: Link): void {
  for (let index = 0; index < from.size; index++) {
    const input = cells[from.start + index] ?? 0;
    if (input > floor) cells[to.start + index] = (cells[to.start + index] ?? 0) + input;
  }
}

const activeInputs = new Float64Array(CELL_COUNT);
const activeRows = new Int32Array(CELL_COUNT);

function weighLayer(cells: Float32Array, { from, to, floor }: Link, weights: Float32Array, firstRow: number): void {
  let active = 0;
  for (let index = 0; index < from.size; index++) {
    const input = cells[from.start + index] ?? 0;
    activeInputs[active] = input;
    activeRows[active] = firstRow + index * to.size;
    active += Number(input > floor && input !== 0);
  }
  // Four outputs at a time, so that their sums stay in registers.
  for (let column = 0; column < to.size; column += 4) {
    const cell = to.start + column;
    let first = cells[cell] ?? 0;
    let second = cells[cell + 1] ?? 0;
    let third = cells[cell + 2] ?? 0;
    let fourth = cells[cell + 3] ?? 0;
    for (let index = 0; index < active; index++) {
      const input = activeInputs[index] ?? 0;
      const weight = (activeRows[index] ?? 0) + column;
      first += input * (weights[weight] ?? 0);
      second += input * (weights[weight + 1] ?? 0);
      third += input * (weights[weight + 2] ?? 0);
      fourth += input * (weights[weight + 3] ?? 0);
    }
    cells[cell] = first;
    cells[cell + 1] = second;
    cells[cell + 2] = third;
    cells[cell + 3] = fourth;
  }
}

export function networkOf(stored: readonly number[]): Network {
  const weights = Float32Array.from(stored, (weight) => weight * WEIGHT_UNIT);
  const cells = new Float32Array(CELL_COUNT);
  return (table) => {
    writeFeatures(table, cells);
    for (const link of LINKS) {
      if (link.weights === null) addLayer(cells, link);
      else weighLayer(cells, link, weights, link.weights);
    }
    return cells;
  };
}
