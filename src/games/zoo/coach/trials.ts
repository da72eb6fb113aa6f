import type { KnownRivals } from '../../../core/coach.ts';
import { itemAt, range, sum } from '../../../core/lists.ts';
import { seededRandom } from '../../../core/random.ts';
import type { Random } from '../../../core/rules.ts';
import { simulationOf } from '../bots/table/from-view.ts';
import type { Simulation } from '../bots/table/simulation.ts';
import type { ZooView } from '../engine/types.ts';
import { type GuessedPile, likelyPiles } from './piles.ts';
import type { Plan } from './plans.ts';
import { type Outcome, playOut } from './play-out.ts';
import { type Player, playerFor } from './rivals.ts';
import { guessWorlds, type World } from './worlds.ts';

/** How many more penalty cards one plan is expected to bring than another, and the standard error of that. */
export interface Gap {
  readonly cards: number;
  readonly error: number;
}

/** About how many more cards a pile gains before it is called. */
const CARDS_TO_COME = 3;

/** The penalty cards that this round is played for. A cost is a share of them. */
export const stakeOf = (table: Simulation) => table.pileSize + CARDS_TO_COME;

const meanOf = (values: readonly number[]) => sum(values) / values.length;

/** Tries plans in one position. All are played on the same batches of worlds, so that only the plans differ. */
export class Trials {
  readonly table: Simulation;
  readonly piles: readonly GuessedPile[];
  private readonly players: readonly Player[];
  private readonly seed: number;
  private readonly batches: World[][] = [];
  private readonly outcomes = new Map<string, Outcome[]>();

  constructor(view: ZooView, rivals: KnownRivals, random: Random) {
    this.table = simulationOf(view);
    this.piles = likelyPiles(view, rivals, random);
    this.players = view.scores.map((_, seat) => playerFor(view, seat === view.seat ? null : rivals[seat]));
    this.seed = random() * 2 ** 32;
  }

  /** A plan's outcome on average, over the first `batches`. */
  mean(plan: Plan, batches: number): Outcome {
    const mean = (field: keyof Outcome) => meanOf(this.valuesOf(plan, field, batches));
    const winChance = Math.min(1, mean('winChance'));
    return { penalty: mean('penalty'), winChance, called: mean('called'), held: mean('held') };
  }

  /** How much worse `plan` is than `other`, over the first `batches`. */
  gap(plan: Plan, other: Plan, batches: number): Gap {
    const others = this.valuesOf(other, 'penalty', batches);
    const gaps = this.valuesOf(plan, 'penalty', batches).map((penalty, index) => penalty - itemAt(others, index));
    const cards = meanOf(gaps);
    return { cards, error: Math.sqrt(meanOf(gaps.map((gap) => (gap - cards) ** 2)) / gaps.length) };
  }

  private valuesOf(plan: Plan, field: keyof Outcome, batches: number): number[] {
    return range(batches).flatMap((batch) => this.outcomesIn(batch, plan).map((outcome) => outcome[field]));
  }

  private outcomesIn(batch: number, plan: Plan): Outcome[] {
    const key = `${batch}:${plan.join()}`;
    this.batches[batch] ??= guessWorlds(this.table, this.piles, seededRandom(this.seed, batch));
    const outcomes = this.outcomes.get(key) ?? this.batches[batch].map((world) => playOut(world, plan, this.players));
    this.outcomes.set(key, outcomes);
    return outcomes;
  }
}
