import initWabt from 'wabt';
import { range } from '../../../src/core/lists.ts';

// Helpers for writing WebAssembly SIMD as text.

/** Bytes in a number, and in a page of memory. */
export const [FLOAT, PAGE] = [4, 65_536];
/** This many sums at a time stay in eight registers, the locals $lane0, $lane4 and so on. */
export const BLOCK = 32;

/** Writes some code for 0, `step`, twice `step` and so on, below `size`. */
export const each = (size: number, step: number, write: (at: number) => string) =>
  range(Math.ceil(size / step))
    .map((index) => write(index * step))
    .join('\n');

export const eachLane = (write: (lane: number) => string) => each(BLOCK, 4, write);
export const LANE_LOCALS = eachLane((lane) => `(local $lane${lane} v128)`);

export const get = (name: string) => `(local.get $${name})`;
export const set = (name: string, value: string) => `(local.set $${name} ${value})`;
export const total = (type: string, terms: readonly string[]) =>
  terms.reduce((sum, term) => `(${type}.add ${sum} ${term})`);
export const times = (one: string, other: string) => `(f32x4.mul ${one} ${other})`;
/** A place is the operands of a load or a store. */
export const load = (place: string) => `(v128.load ${place})`;

/** Adds to each lane four numbers of a row, times $input. */
export const addRowToLanes = (placeOf: (lane: number) => string) =>
  eachLane((lane) =>
    set(`lane${lane}`, total('f32x4', [get(`lane${lane}`), times(load(placeOf(lane)), get('input'))])),
  );

const wabt = await initWabt();

/** Compiles functions once, and returns the way to run them on a memory. */
export function compile<Exports>(functions: string): (memory: WebAssembly.Memory) => Exports {
  const text = `(module (import "host" "memory" (memory 1)) ${functions})`;
  const compiled = new WebAssembly.Module(new Uint8Array(wabt.parseWat('', text, { simd: true }).toBinary({}).buffer));
  return (memory) => new WebAssembly.Instance(compiled, { host: { memory } }).exports as Exports;
}
