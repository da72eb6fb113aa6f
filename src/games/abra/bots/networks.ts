import type { Network } from './network.ts';
import { unpackNetwork } from './packing.ts';
import weights from './weights.json' with { type: 'json' };

const unpacked: Partial<Record<keyof typeof weights, Network>> = {};

/** One network knows the two-player game, and another every bigger table. */
export function networkFor(players: number): Network {
  const name = players === 2 ? 'duel' : 'crowd';
  unpacked[name] ??= unpackNetwork(weights[name]);
  return unpacked[name];
}
