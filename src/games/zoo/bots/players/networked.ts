import { type Choice, Choices } from '../network/choices.ts';
import type { Network } from '../network/run.ts';
import type { Policy, Simulation } from '../table/simulation.ts';

/** A move with less than this share of the favourite's chance is left over from exploring, and is never played. */
const SLIP = 0.05;

const choices = new Choices();

export const soundChoices = (table: Simulation, cells: Float32Array): Choice[] =>
  choices.weigh(table, cells, SLIP).list();

/** Mixes its moves as the network does. */
export function networked(network: Network, floor = SLIP): Policy {
  return (table, random) => choices.actions[choices.weigh(table, network(table), floor).pick(random)] ?? 0;
}
