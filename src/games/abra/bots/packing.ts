import type { Network } from './network.ts';

/** A network as weights.json holds it: each weight in 12 bits, written as two characters. */
export type PackedNetwork = Readonly<Record<keyof Network, { readonly step: number; readonly digits: string }>>;

const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';
const BASE = DIGITS.length;
const ZERO = (BASE * BASE) / 2;

function packLayer(layer: Float64Array) {
  const largest = layer.reduce((most, weight) => Math.max(most, Math.abs(weight)), 0);
  const step = largest / (ZERO - 1);
  const pairs = Array.from(layer, (weight) => {
    const level = ZERO + Math.round(weight / step);
    return DIGITS.charAt(Math.floor(level / BASE)) + DIGITS.charAt(level % BASE);
  });
  return { step, digits: pairs.join('') };
}

function unpackLayer({ step, digits }: PackedNetwork[keyof Network]): Float64Array {
  const digitAt = (index: number) => DIGITS.indexOf(digits.charAt(index));
  const weightAt = (index: number) => (digitAt(2 * index) * BASE + digitAt(2 * index + 1) - ZERO) * step;
  return new Float64Array(digits.length / 2).map((_, index) => weightAt(index));
}

export function packNetwork({ first, second, third }: Network): PackedNetwork {
  return { first: packLayer(first), second: packLayer(second), third: packLayer(third) };
}

export function unpackNetwork({ first, second, third }: PackedNetwork): Network {
  return { first: unpackLayer(first), second: unpackLayer(second), third: unpackLayer(third) };
}
