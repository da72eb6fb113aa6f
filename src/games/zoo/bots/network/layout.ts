import { range } from '../../../../core/lists.ts';
import { SPECIES } from '../table/actions.ts';

// The network reads the table once and each animal once, with the same weights for every animal.
// All of its numbers lie in one array of cells, and it is run by following the links in order.

export interface Layer {
  readonly start: number;
  readonly size: number;
}

export interface Link {
  readonly from: Layer;
  readonly to: Layer;
  /** Where its matrix starts among the weights, a row for each input; null if it only adds one layer to another. */
  readonly weights: number | null;
  /** Inputs up to this are left out: 0 makes them rectified units. */
  readonly floor: number;
}

let cellCount = 0;
let weightCount = 0;
const links: Link[] = [];

function layer(size: number): Layer {
  cellCount += size;
  return { start: cellCount - size, size };
}

// Training reads four cells at a time, so the inputs are padded to a multiple of four.
const [TABLE_FEATURES, ANIMAL_FEATURES] = [196, 40];
const eachAnimal = (size: number) => range(SPECIES).map(() => layer(size));

export const TABLE_INPUT = layer(TABLE_FEATURES);
export const ANIMAL_INPUTS = eachAnimal(ANIMAL_FEATURES);
export const INPUTS_END = cellCount;
const [glance, setting, herd, reading, plan, brief] = [
  layer(64),
  layer(64),
  layer(64),
  layer(64),
  layer(64),
  layer(32),
];
const [animalGlances, animalPlans] = [eachAnimal(64), eachAnimal(32)];
export const TABLE_OUTPUT = layer(32);
export const ANIMAL_OUTPUTS = eachAnimal(32);

const [RAW, RECTIFIED] = [-Infinity, 0];

/** Joins each layer of `from` to its partner in `to`, all through one matrix. */
function weigh(from: readonly Layer[], to: readonly Layer[], floor: number): void {
  const weights = weightCount;
  from.forEach((source, index) => {
    const target = to[index];
    if (!target) return;
    links.push({ from: source, to: target, weights, floor });
    weightCount = weights + source.size * target.size;
  });
}

function add(from: readonly Layer[], to: readonly Layer[], floor: number): void {
  for (const source of from) for (const target of to) links.push({ from: source, to: target, weights: null, floor });
}

weigh([TABLE_INPUT], [glance], RAW);
weigh([glance], [setting], RECTIFIED);
add([setting], animalGlances, RAW);
weigh(ANIMAL_INPUTS, animalGlances, RAW);
add(animalGlances, [herd], RECTIFIED);
weigh([glance], [reading], RECTIFIED);
weigh([herd], [reading], RECTIFIED);
weigh([reading], [plan], RECTIFIED);
add([glance], [plan], RECTIFIED);
weigh([reading], [brief], RECTIFIED);
add([brief], animalPlans, RAW);
weigh(animalGlances, animalPlans, RECTIFIED);
weigh([plan], [TABLE_OUTPUT], RECTIFIED);
weigh(animalPlans, ANIMAL_OUTPUTS, RECTIFIED);

export const LINKS: readonly Link[] = links;
export const CELL_COUNT = cellCount;
export const WEIGHT_COUNT = weightCount;
