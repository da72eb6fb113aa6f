import { itemAt, range, sum } from '../../../core/lists.ts';
import type { Random } from '../../../core/rules.ts';
import type { Simulation } from '../bots/table/simulation.ts';
import type { Plan } from './plans.ts';
import { type Outcome, playOut } from './play-out.ts';
import { guessWorlds, meanOver, type World } from './worlds.ts';

/** How many more penalty cards one plan is expected to bring than another, and the standard error of that. */
export interface Gap {
  readonly cards: number;
  readonly error: number;
}

/** About how many more cards a pile gains before it is called. */
const CARDS_TO_COME = 3;

/** The penalty cards that this round is played for. A cost is a share of them. */
export const stakeOf = (table: Simulation) => table.pileSize + CARDS_TO_COME;

/** Tries plans in one position. All are played on the same batches of worlds, so that only the plans differ. */
export class Trials {
  private readonly table: Simulation;
  private readonly random: Random;
  private readonly turns: number;
  private readonly batches: World[][] = [];
  private readonly outcomes = new Map<string, Outcome[]>();

  /** `turns` is how far each plan is followed. */
  constructor(table: Simulation, random: Random, turns: number) {
    this.table = table;
    this.random = random;
    this.turns = turns;
  }

  worlds(batch: number): readonly World[] {
    while (this.batches.length <= batch) this.batches.push(guessWorlds(this.table, this.random));
    return itemAt(this.batches, batch);
  }

  /** A plan's outcome on average, over the first `batches`. */
  mean(plan: Plan, batches: number): Outcome {
    const meanOf = (field: keyof Outcome) => this.average(batches, (batch) => this.valuesIn(batch, plan, field));
    return { penalty: meanOf('penalty'), winChance: Math.min(1, meanOf('winChance')), called: meanOf('called') };
  }

  /** How much worse `plan` is than `other`, over the first `batches`. */
  gap(plan: Plan, other: Plan, batches: number): Gap {
    const gapsIn = (batch: number) => {
      const others = this.valuesIn(batch, other, 'penalty');
      return this.valuesIn(batch, plan, 'penalty').map((penalty, index) => penalty - itemAt(others, index));
    };
    const cards = this.average(batches, gapsIn);
    const weightedSquaresIn = (batch: number) =>
      gapsIn(batch).map((gap, index) => itemAt(this.worlds(batch), index).weight * (gap - cards) ** 2);
    return { cards, error: Math.sqrt(this.average(batches, weightedSquaresIn) / batches) };
  }

  private average(batches: number, valuesIn: (batch: number) => readonly number[]): number {
    const means = range(batches).map((batch) => {
      const values = valuesIn(batch);
      return meanOver(this.worlds(batch), (_, index) => itemAt(values, index));
    });
    return sum(means) / batches;
  }

  private valuesIn(batch: number, plan: Plan, field: keyof Outcome): number[] {
    const key = `${batch}:${plan.join()}`;
    const outcomes = this.outcomes.get(key) ?? this.worlds(batch).map((world) => playOut(world, plan, this.turns));
    this.outcomes.set(key, outcomes);
    return outcomes.map((outcome) => outcome[field]);
  }
}
