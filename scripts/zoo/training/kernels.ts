import { range } from '../../../src/core/lists.ts';
import { CELL_COUNT, LINKS, type Link, WEIGHT_COUNT } from '../../../src/games/zoo/bots/network/layout.ts';
import {
  addRowToLanes,
  BLOCK,
  compile,
  each,
  eachLane,
  FLOAT,
  get,
  LANE_LOCALS,
  load,
  set,
  times,
  total,
} from './wat.ts';

// The network's forward and backward passes, written out from its links as WebAssembly SIMD.

/** Where things lie in memory, in bytes. The frames, each the cells of one run, fill the rest of it. */
export const WEIGHTS_AT = 0;
export const WEIGHT_SLOPES_AT = WEIGHTS_AT + WEIGHT_COUNT * FLOAT;
export const CELL_SLOPES_AT = WEIGHT_SLOPES_AT + WEIGHT_COUNT * FLOAT;
export const FRAMES_AT = CELL_SLOPES_AT + CELL_COUNT * FLOAT;

/** Each takes the address of a frame. */
export interface Kernels {
  /** Fills the frame's layers from its inputs. */
  readonly forward: (frame: number) => void;
  /** Adds to the weights' slopes what follows from the slopes of the frame's outputs. */
  readonly backward: (frame: number) => void;
}

/** The inputs that count are the bits of a mask, so that no branch has to guess at them. */
const MASK_BITS = 64;

const cell = (index: number) => `offset=${index * FLOAT} ${get('frame')}`;
const cellSlope = (index: number) => `offset=${CELL_SLOPES_AT + index * FLOAT} (i32.const 0)`;
const increase = (place: string, amount: string) => `(v128.store ${place} (f32x4.add ${load(place)} ${amount}))`;

/** All ones for each of four inputs that counts: a rectified one above 0, or a raw one that is not 0. */
const counts = ({ from, floor }: Link, at: number) =>
  `(f32x4.${floor === 0 ? 'gt' : 'ne'} ${load(cell(from.start + at))} (v128.const i32x4 0 0 0 0))`;

/** Runs `body` for each input that counts, with its value in $input and its row of weights at $row. */
function eachRow(link: Link, body: (firstInput: number) => string): string {
  const { from, to } = link;
  return each(from.size, MASK_BITS, (first) => {
    const mask = each(Math.min(MASK_BITS, from.size - first), 4, (bit) => {
      const bits = `(i64.extend_i32_u (i32x4.bitmask ${counts(link, first + bit)}))`;
      return set('mask', `(i64.or ${get('mask')} (i64.shl ${bits} (i64.const ${bit})))`);
    });
    const input = `offset=${(from.start + first) * FLOAT} (i32.add ${get('frame')} ${get('at')})`;
    return `${set('mask', '(i64.const 0)')} ${mask}
      (if (i64.ne ${get('mask')} (i64.const 0)) (then (loop
        ${set('at', `(i32.mul (i32.wrap_i64 (i64.ctz ${get('mask')})) (i32.const ${FLOAT}))`)}
        ${set('row', `(i32.mul ${get('at')} (i32.const ${to.size}))`)}
        ${set('input', `(v128.load32_splat ${input})`)}
        ${body(first)}
        ${set('mask', `(i64.and ${get('mask')} (i64.sub ${get('mask')} (i64.const 1)))`)}
        (br_if 0 (i64.ne ${get('mask')} (i64.const 0))))))`;
  });
}

const inRow = (base: number, { weights, to }: Link, firstInput: number, column: number) =>
  `offset=${base + ((weights ?? 0) + firstInput * to.size + column) * FLOAT} ${get('row')}`;

function forward(link: Link): string {
  const { from, to } = link;
  if (link.weights === null) {
    return each(to.size, 4, (at) =>
      increase(cell(to.start + at), `(v128.and ${load(cell(from.start + at))} ${counts(link, at)})`),
    );
  }
  return each(to.size, BLOCK, (block) => {
    const sums = eachRow(link, (first) => addRowToLanes((lane) => inRow(WEIGHTS_AT, link, first, block + lane)));
    return `${eachLane((lane) => set(`lane${lane}`, load(cell(to.start + block + lane))))} ${sums}
      ${eachLane((lane) => `(v128.store ${cell(to.start + block + lane)} ${get(`lane${lane}`)})`)}`;
  });
}

function slopeOfInput(link: Link, first: number, block: number): string {
  const products = range(BLOCK / 4).map((index) =>
    times(load(inRow(WEIGHTS_AT, link, first, block + 4 * index)), get(`lane${4 * index}`)),
  );
  const place = `offset=${CELL_SLOPES_AT + (link.from.start + first) * FLOAT} ${get('at')}`;
  const parts = range(4).map((part) => `(f32x4.extract_lane ${part} ${get('dot')})`);
  return `${set('dot', total('f32x4', products))} (f32.store ${place} ${total('f32', [...parts, `(f32.load ${place})`])})`;
}

function backward(link: Link): string {
  const { from, to, floor } = link;
  if (link.weights === null) {
    return each(to.size, 4, (at) => {
      const slope = load(cellSlope(to.start + at));
      return increase(cellSlope(from.start + at), floor === 0 ? `(v128.and ${slope} ${counts(link, at)})` : slope);
    });
  }
  return each(to.size, BLOCK, (block) => {
    const rows = eachRow(link, (first) => {
      const ofWeights = eachLane((lane) =>
        increase(inRow(WEIGHT_SLOPES_AT, link, first, block + lane), times(get('input'), get(`lane${lane}`))),
      );
      // Raw inputs are features, which need no slope.
      return floor === 0 ? ofWeights + slopeOfInput(link, first, block) : ofWeights;
    });
    return eachLane((lane) => set(`lane${lane}`, load(cellSlope(to.start + block + lane)))) + rows;
  });
}

const pass = (name: keyof Kernels, steps: readonly string[]) => `
  (func (export "${name}") (param $frame i32) (local $mask i64) (local $at i32) (local $row i32)
    (local $input v128) (local $dot v128) ${LANE_LOCALS}
    ${steps.join('\n')})`;

export const kernelsOn = compile<Kernels>(
  pass('forward', LINKS.map(forward)) + pass('backward', LINKS.map(backward).reverse()),
);
