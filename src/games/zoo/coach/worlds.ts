import { itemAt, range } from '../../../core/lists.ts';
import type { Random } from '../../../core/rules.ts';
import { masterNetwork } from '../bots/master.ts';
import { chanceOf, LAST_TRUE_CELL } from '../bots/network/choices.ts';
import { Unseen } from '../bots/table/guess.ts';
import { HABIT } from '../bots/table/habits.ts';
import type { Simulation } from '../bots/table/simulation.ts';
import { joined } from '../bots/table/tally.ts';

/** One guess at every hidden card. */
export interface World {
  readonly table: Simulation;
  /** The weights of a position's worlds sum to 1. */
  readonly weight: number;
  readonly lastIsTrue: boolean;
  /** Every move is played out on the same luck, so that only the moves differ. */
  readonly seed: number;
}

/** How many worlds make one batch. */
const WORLDS = 32;
/** The less likely side of the last claim gets at least this many worlds, if the tries find them. */
const FEWEST = 5;
const TRIES = 600;

export function guessPile(known: Simulation, unseen: Unseen): Simulation {
  const table = known.fork();
  unseen.gather();
  table.turns = known.turns.map((turn) => {
    if (!turn.from || turn.card) return turn;
    const card = unseen.behind(turn, 0.8 * itemAt(known.habits, turn.seat).share(HABIT.backsClaim));
    table.played[turn.seat] = joined(itemAt(table.played, turn.seat), card);
    return { ...turn, card };
  });
  return table;
}

export function dealRest(table: Simulation, unseen: Unseen): Simulation {
  const dealt = (size: number) => range(size).map(() => unseen.any());
  table.hands = table.handSizes.map((size, seat) => (seat === table.toAct ? [...table.hand] : dealt(size)));
  table.deck = dealt(table.deckSize);
  return table;
}

/** A batch of guesses in which the last claim is true just as often as the master reads it to be. */
export function guessWorlds(known: Simulation, random: Random): World[] {
  const chance = known.last ? chanceOf(masterNetwork(known)[LAST_TRUE_CELL] ?? 0) : 1;
  const wanted = Math.max(FEWEST, Math.min(WORLDS - FEWEST, Math.round(chance * WORLDS)));
  const unseen = new Unseen(known, random);
  const [truths, lies]: [Simulation[], Simulation[]] = [[], []];
  for (let tries = 0; tries < TRIES && truths.length + lies.length < WORLDS; tries++) {
    const table = guessPile(known, unseen);
    const isTrue = !known.last || table.loserOfCall() === known.toAct;
    const [side, room] = isTrue ? [truths, wanted] : [lies, WORLDS - wanted];
    if (side.length < room) side.push(dealRest(table, unseen));
  }
  const trueShare = lies.length === 0 ? 1 : truths.length === 0 ? 0 : chance;
  const worldsOf = (tables: Simulation[], share: number, lastIsTrue: boolean) =>
    tables.map((table) => ({ table, weight: share / tables.length, lastIsTrue, seed: random() * 2 ** 32 }));
  return [...worldsOf(truths, trueShare, true), ...worldsOf(lies, 1 - trueShare, false)];
}

export function meanOver(worlds: readonly World[], valueIn: (world: World, index: number) => number): number {
  return worlds.reduce((mean, world, index) => mean + world.weight * valueIn(world, index), 0);
}
