import { type Choice, choicesOf, pickFrom } from '../network/choices.ts';
import type { Network } from '../network/run.ts';
import type { Policy, Simulation } from '../table/simulation.ts';

/** A move with less than this share of the favourite's chance is left over from exploring, and is never played. */
const SLIP = 0.1;

export function soundChoices(table: Simulation, cells: Float32Array): Choice[] {
  const choices = choicesOf(table, cells);
  const top = choices.reduce((most, { chance }) => Math.max(most, chance), 0);
  return choices.filter(({ chance }) => chance >= SLIP * top);
}

/** Mixes its moves as the network does. */
export function networked(network: Network): Policy {
  return (table, random) => pickFrom(soundChoices(table, network(table)), random).action;
}
