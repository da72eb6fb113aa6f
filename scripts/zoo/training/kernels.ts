import initWabt from 'wabt';
import { range } from '../../../src/core/lists.ts';

// The four inner loops of training, as WebAssembly SIMD. Addresses and sizes are in bytes.

export type Kernel = (
  from: number,
  fromSize: number,
  to: number,
  toSize: number,
  floor: number,
  weights: number,
) => void;

export interface Kernels {
  readonly weigh: Kernel;
  readonly weighBack: Kernel;
  readonly add: Kernel;
  readonly addBack: Kernel;
}

/** The kernels keep their list of active inputs below this address. */
export const SCRATCH_BYTES = 4096;

/** Thirty-two outputs at a time stay in eight registers. */
const lanes = (write: (lane: number, offset: string) => string) =>
  range(8)
    .map((lane) => write(lane, `offset=${lane * 16}`))
    .join('\n');

const get = (name: string) => `(local.get $${name})`;
const plus = (one: string, other: string) => `(i32.add ${one} ${other})`;
const int = (value: number) => `(i32.const ${value})`;

const eachStep = (counter: string, end: string, step: number, body: string) => `
  (local.set $${counter} ${int(0)})
  (if ${get(end)} (then (loop ${body}
    (br_if 0 (i32.lt_u (local.tee $${counter} ${plus(get(counter), int(step))}) ${get(end)})))))`;

const kernel = (name: string, body: string) => `
  (func (export "${name}") (param $from i32) (param $fromSize i32) (param $to i32) (param $toSize i32)
    (param $floor f32) (param $weights i32)
    (local $at i32) (local $listed i32) (local $block i32) (local $row i32) (local $source i32) (local $target i32)
    (local $value f32) (local $input v128) (local $dot v128) ${lanes((lane) => `(local $lane${lane} v128)`)}
    ${body})`;

/** Lists the inputs that count, without a branch: about half do, so one would be mispredicted. */
const LIST_ACTIVE = eachStep(
  'at',
  'fromSize',
  4,
  `(local.set $value (f32.load ${plus(get('from'), get('at'))}))
  (i32.store ${get('listed')} ${get('at')})
  (local.set $listed ${plus(
    get('listed'),
    `(i32.shl (i32.and (f32.gt ${get('value')} ${get('floor')}) (f32.ne ${get('value')} (f32.const 0))) ${int(2)})`,
  )})`,
);

function eachActiveRow(before: string, body: string, after: string): string {
  const row = `
    (local.set $source ${plus(get('from'), `(i32.load ${get('at')})`)})
    (local.set $input (v128.load32_splat ${get('source')}))
    (local.set $row ${plus(
      plus(get('weights'), get('block')),
      `(i32.mul (i32.shr_u (i32.load ${get('at')}) ${int(2)}) ${get('toSize')})`,
    )}) ${body}`;
  const block = `(local.set $target ${plus(get('to'), get('block'))}) ${before} ${eachStep('at', 'listed', 4, row)} ${after}`;
  return LIST_ACTIVE + eachStep('block', 'toSize', 128, block);
}

const eachVector = (body: string) =>
  eachStep(
    'at',
    'fromSize',
    16,
    `(local.set $source ${plus(get('from'), get('at'))}) (local.set $target ${plus(get('to'), get('at'))})
    (local.set $input (v128.load ${get('source')}))
    (local.set $dot (f32x4.gt ${get('input')} (f32x4.splat ${get('floor')}))) ${body}`,
  );

function moduleText(slopes: number): string {
  const slope = (lane = 0) => `offset=${slopes + lane * 16}`;
  const increase = (offset: string, address: string, amount: string) =>
    `(v128.store ${offset} ${get(address)} (f32x4.add (v128.load ${offset} ${get(address)}) ${amount}))`;
  const weighted = (offset: string, by: string) => `(f32x4.mul (v128.load ${offset} ${get('row')}) ${get(by)})`;
  const sumOf = (type: string, terms: string[]) => terms.reduce((total, term) => `(${type}.add ${total} ${term})`);

  const weigh = eachActiveRow(
    lanes((lane, offset) => `(local.set $lane${lane} (v128.load ${offset} ${get('target')}))`),
    lanes((lane, offset) => `(local.set $lane${lane} (f32x4.add ${get(`lane${lane}`)} ${weighted(offset, 'input')}))`),
    lanes((lane, offset) => `(v128.store ${offset} ${get('target')} ${get(`lane${lane}`)})`),
  );
  const products = range(8).map((lane) => weighted(`offset=${lane * 16}`, `lane${lane}`));
  const dotParts = range(4).map((part) => `(f32x4.extract_lane ${part} ${get('dot')})`);
  // Raw inputs are features, which need no gradient.
  const passBack = `(if (f32.eq ${get('floor')} (f32.const 0)) (then
    (local.set $dot ${sumOf('f32x4', products)})
    (f32.store ${slope()} ${get('source')} ${sumOf('f32', [...dotParts, `(f32.load ${slope()} ${get('source')})`])})))`;
  const weighBack = eachActiveRow(
    lanes((lane) => `(local.set $lane${lane} (v128.load ${slope(lane)} ${get('target')}))`),
    lanes((lane) => increase(slope(lane), 'row', `(f32x4.mul ${get('input')} ${get(`lane${lane}`)})`)) + passBack,
    '',
  );
  const add = eachVector(increase('', 'target', `(v128.and ${get('input')} ${get('dot')})`));
  const addBack = eachVector(
    increase(slope(), 'source', `(v128.and (v128.load ${slope()} ${get('target')}) ${get('dot')})`),
  );
  const kernels = Object.entries({ weigh, weighBack, add, addBack }).map(([name, body]) => kernel(name, body));
  return `(module (import "host" "memory" (memory 1)) ${kernels.join('\n')})`;
}

const wabt = await initWabt();

/** `slopes` is the distance in `memory` from any weight or cell to its gradient. */
export function compileKernels(memory: WebAssembly.Memory, slopes: number): Kernels {
  const { buffer } = wabt.parseWat('kernels.wat', moduleText(slopes), { simd: true }).toBinary({});
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(new Uint8Array(buffer)), { host: { memory } });
  return exports as unknown as Kernels;
}
