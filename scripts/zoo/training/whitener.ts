import { range } from '../../../src/core/lists.ts';
import { LINKS, type Link } from '../../../src/games/zoo/bots/network/layout.ts';
import { addRowToLanes, BLOCK, compile, eachLane, FLOAT, get, LANE_LOCALS, PAGE, set } from './wat.ts';

// A layer's inputs are far from independent, so a plain gradient keeps pointing along the few directions in which
// they all move together. Multiplying it by the inverse of their second moments lets the fainter ones be learned too.

/** Added to the diagonal before inverting, as a share of its mean. */
const DAMPING = 0.15;
/** The moments are taken from one run in so many, and inverted again after so many steps. */
const [SAMPLING, REFRESH] = [127, 64];
/** How much of the moments is kept at each inversion. */
const MEMORY = 0.7;

/** Gauss-Jordan elimination in place. The matrix is positive definite, so it needs no pivoting. */
function invert(matrix: Float64Array, size: number): void {
  for (let pivot = 0; pivot < size; pivot++) {
    const pivotRow = matrix.subarray(pivot * size, (pivot + 1) * size);
    const scale = 1 / (pivotRow[pivot] ?? 1);
    pivotRow[pivot] = 1;
    for (let column = 0; column < size; column++) pivotRow[column] = (pivotRow[column] ?? 0) * scale;
    for (let row = 0; row < size; row++) {
      const factor = matrix[row * size + pivot] ?? 0;
      if (row === pivot || factor === 0) continue;
      matrix[row * size + pivot] = 0;
      for (let column = 0, at = row * size; column < size; column++, at++) {
        matrix[at] = (matrix[at] ?? 0) - factor * (pivotRow[column] ?? 0);
      }
    }
  }
}

/** Writes at `to` the sum of `rows` blocks, `stride` bytes apart from `from` on, each times its number at `factors`. */
type Combine = (to: number, factors: number, from: number, rows: number, stride: number) => void;

const combineOn = compile<{ combine: Combine }>(`
  (func (export "combine") (param $to i32) (param $factors i32) (param $from i32) (param $rows i32) (param $stride i32)
    (local $input v128) ${LANE_LOCALS}
    (loop ${set('input', `(v128.load32_splat ${get('factors')})`)}
      ${addRowToLanes((lane) => `offset=${lane * FLOAT} ${get('from')}`)}
      ${set('factors', `(i32.add ${get('factors')} (i32.const ${FLOAT}))`)}
      ${set('from', `(i32.add ${get('from')} ${get('stride')})`)}
      (br_if 0 (local.tee $rows (i32.sub ${get('rows')} (i32.const 1)))))
    ${eachLane((lane) => `(v128.store offset=${lane * FLOAT} ${get('to')} ${get(`lane${lane}`)})`)})`);

/** The inputs of one matrix of weights, which several links may share. */
class Inputs {
  private readonly links: readonly Link[];
  private readonly start: number;
  private readonly size: number;
  private readonly width: number;
  private readonly moments: Float64Array;
  /** These three lie in the memory of `combine`. */
  private readonly inverse: Float32Array;
  private readonly plain: Float32Array;
  private readonly whitened: Float32Array;
  private readonly combine: Combine;

  constructor(start: number, { from, to }: Link) {
    this.links = LINKS.filter(({ weights }) => weights === start);
    [this.start, this.size, this.width] = [start, from.size, to.size];
    this.moments = new Float64Array(from.size ** 2);
    const [square, weights] = [from.size ** 2, from.size * to.size];
    const memory = new WebAssembly.Memory({ initial: Math.ceil(((square + 2 * weights) * FLOAT) / PAGE) });
    this.plain = new Float32Array(memory.buffer, 0, weights);
    this.whitened = new Float32Array(memory.buffer, weights * FLOAT, weights);
    this.inverse = new Float32Array(memory.buffer, 2 * weights * FLOAT, square);
    this.combine = combineOn(memory).combine;
  }

  observe(cells: Float32Array): void {
    const { size, moments } = this;
    for (const { from, floor } of this.links) {
      const active: number[] = [];
      for (let index = 0; index < size; index++) {
        const input = cells[from.start + index] ?? 0;
        if (input > floor && input !== 0) active.push(index);
      }
      for (const row of active) {
        const input = cells[from.start + row] ?? 0;
        for (const column of active) {
          moments[row * size + column] =
            (moments[row * size + column] ?? 0) + input * (cells[from.start + column] ?? 0);
        }
      }
    }
  }

  refresh(): void {
    const { size, moments } = this;
    const inverse = new Float64Array(moments.length);
    const mean = range(size).reduce((total, index) => total + (moments[index * (size + 1)] ?? 0), 0) / size;
    for (let at = 0; at < moments.length; at++) {
      inverse[at] = (moments[at] ?? 0) / mean + (at % (size + 1) === 0 ? DAMPING : 0);
      moments[at] = (moments[at] ?? 0) * MEMORY;
    }
    invert(inverse, size);
    this.inverse.set(inverse);
  }

  whiten(slopes: Float32Array): void {
    const { start, size, width, inverse, plain, whitened } = this;
    plain.set(slopes.subarray(start, start + plain.length));
    for (let at = 0; at < plain.length; at += BLOCK) {
      const factors = inverse.byteOffset + Math.floor(at / width) * size * FLOAT;
      this.combine(whitened.byteOffset + at * FLOAT, factors, (at % width) * FLOAT, size, width * FLOAT);
    }
    slopes.set(whitened, start);
  }
}

export class Whitener {
  private readonly matrices = LINKS.flatMap((link, index) => {
    const isFirst = LINKS.findIndex(({ weights }) => weights === link.weights) === index;
    return link.weights !== null && isFirst ? [new Inputs(link.weights, link)] : [];
  });
  private runs = 0;
  private steps = 0;

  /** Is shown the cells of every run. */
  observe(cells: Float32Array): void {
    if (this.runs++ % SAMPLING === 0) for (const matrix of this.matrices) matrix.observe(cells);
  }

  /** Changes a step's slopes in place. */
  whiten(slopes: Float32Array): void {
    if (this.steps++ % REFRESH === 0) for (const matrix of this.matrices) matrix.refresh();
    for (const matrix of this.matrices) matrix.whiten(slopes);
  }
}
