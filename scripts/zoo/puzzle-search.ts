import { itemAt, lastOf, range, repeat } from '../../src/core/lists.ts';
import { DIFFICULTIES } from '../../src/core/puzzles.ts';
import type { Random } from '../../src/core/rules.ts';
import { masterNetwork } from '../../src/games/zoo/bots/master.ts';
import { chanceOf, JUMPS, LAST_TRUE_CELL, truthCell } from '../../src/games/zoo/bots/network/choices.ts';
import {
  actionOf,
  animalClaimed,
  CALL,
  claimAction,
  countClaimed,
  DRAW,
  moveOf,
  SPECIES,
} from '../../src/games/zoo/bots/table/actions.ts';
import { simulationOf } from '../../src/games/zoo/bots/table/from-view.ts';
import type { Simulation } from '../../src/games/zoo/bots/table/simulation.ts';
import { factsOf } from '../../src/games/zoo/coach/figures.ts';
import { after, type Plan, soundPlans } from '../../src/games/zoo/coach/plans.ts';
import { type Gap, stakeOf, Trials } from '../../src/games/zoo/coach/trials.ts';
import type { ZooEvent, ZooView } from '../../src/games/zoo/engine/types.ts';
import type { PuzzleSearch } from '../puzzles/search.ts';

/** Every other move must lose this share of the stake, well past what the review calls a slip. */
const LEAST_COST = 0.05;
/** A close rival is played out on more and more batches of 32 guesses. The coach stops at 5. */
const BATCHES = [1, 2, 4, 8, 16];
const MOST_BATCHES = Math.max(...BATCHES);
/** How many rivals get a first glance. */
const LIKELY_RIVALS = 4;
/** Claims are tried from the lowest count to this many above it. */
const HIGHEST_JUMP = 2;
/** Only a move that is this much safer than any other is checked. */
const LEAST_LEAD = 0.35;
/** By the coach's own odds it must be this much safer than the runner-up, which is then its reason. */
const LEAST_TOLD_LEAD = 0.2;
/** Later on, the cards that past calls showed would matter, and a solver has not seen them. */
const LAST_ROUND = 8;
/** A smaller pile is seldom called, so many moves are about as good. A bigger one is hard to take in. */
const [SMALLEST_PILE, BIGGEST_PILE] = [4, 10];

const trialsIn = (view: ZooView, random: Random) =>
  new Trials(view, repeat({ level: 'master' }, view.scores.length), random);

function allPlans(table: Simulation): Plan[] {
  const claims = range(HIGHEST_JUMP + 1).flatMap((jump) =>
    range(SPECIES).map((animal) => claimAction(table.lowestCount(animal) + jump, animal)),
  );
  if (table.added) return claims.map((claim) => [claim]);
  const cards = [...new Set(table.hand.map(({ id }) => id))];
  return [[CALL], [DRAW], ...claims.flatMap((claim) => [[claim], ...cards.map((card) => [card, claim])])];
}

/** How much worse a plan is than the answer, or null if that is not clearly `bar` or more. */
function clearGap(trials: Trials, plan: Plan, answer: Plan, bar: number): Gap | null {
  for (const batches of BATCHES) {
    const gap = trials.gap(plan, answer, batches);
    if (gap.cards - 2 * gap.error >= bar) return gap;
    if (gap.cards + (2 * gap.error) / Math.sqrt(batches) < bar) return null;
    if (batches === MOST_BATCHES && gap.cards >= Math.max(bar, 3 * gap.error)) return gap;
  }
  return null;
}

/** The plans by the network's chance that each wins a call, best first. A draw has no such chance. */
function bySafety(table: Simulation) {
  const readings = new Map<string, Float32Array>();
  function safetyOf(plan: Plan): number {
    const [card, claim] = [plan.slice(0, -1), lastOf(plan)];
    const cells = readings.get(card.join()) ?? masterNetwork(after(table, card)).slice();
    readings.set(card.join(), cells);
    if (claim === CALL) return 1 - chanceOf(cells[LAST_TRUE_CELL] ?? 0);
    const animal = animalClaimed(claim);
    return chanceOf(cells[truthCell(animal, JUMPS.indexOf(countClaimed(claim) - table.lowestCount(animal)))] ?? 0);
  }
  const plans = allPlans(table).filter(([first]) => first !== DRAW);
  return plans.map((plan) => ({ plan, safety: safetyOf(plan) })).sort((one, other) => other.safety - one.safety);
}

function kindOf([first = CALL]: Plan): string {
  if (first >= CALL) return first === CALL ? 'call' : 'claim';
  return first >= 3 * SPECIES ? 'special card' : 'animal card';
}

/** The answer, every other move, and how many cards each must lose. The master's moves come first, as the likeliest. */
function contestIn(view: ZooView, answer: readonly string[]) {
  const [table, best] = [simulationOf(view), answer.map(actionOf)];
  const plans = new Map([...soundPlans(table), ...allPlans(table)].map((plan) => [plan.join(), plan]));
  plans.delete(best.join());
  return { best, bar: LEAST_COST * stakeOf(table), rivals: [...plans.values()] };
}

export const search: PuzzleSearch<ZooView, ZooEvent> = {
  each: 8,

  /** By how many bots miss it. A position with one clear answer is rare in Zoo, and mostly found by all three. */
  difficultyOf: (misses) => Math.min(DIFFICULTIES.filter(misses).length, DIFFICULTIES.length - 1),

  candidate(view) {
    const isMidTurn = view.phase === 'claiming' && view.pile.at(-1)?.from === 'hand';
    if (view.pile.length < SMALLEST_PILE || view.pile.length > BIGGEST_PILE || view.round > LAST_ROUND || isMidTurn)
      return null;
    const table = simulationOf(view);
    if (table.lastIsImpossible) return null;
    const [safest, second] = bySafety(table);
    if (!safest || !second || safest.safety - second.safety < LEAST_LEAD) return null;
    if (!soundPlans(table).some((plan) => plan.join() === safest.plan.join())) return null;
    return safest.plan.map(moveOf);
  },

  kindOf: (answer) => kindOf(answer.map(actionOf)),

  backfires: (events, seat) => events.some((event) => event.type === 'judged' && event.loser === seat),

  looksClear(view, answer, random) {
    const { best, bar, rivals } = contestIn(view, answer);
    const glance = trialsIn(view, random);
    return rivals.slice(0, LIKELY_RIVALS).every((plan) => glance.gap(plan, best, 1).cards >= 2 * bar);
  },

  check(view, answer, random) {
    const { best, bar, rivals } = contestIn(view, answer);
    const trials = trialsIn(view, random);
    const gaps: (Gap & { plan: Plan })[] = [];
    for (const plan of rivals) {
      const gap = clearGap(trials, plan, best, bar);
      if (!gap) return null;
      gaps.push({ ...gap, plan });
    }
    const { plan } = itemAt(
      gaps.sort((one, other) => one.cards - other.cards),
      0,
    );
    const scoreLost = trials.gap(plan, best, MOST_BATCHES).cards;
    const winChances = [best, plan].map((each) => trials.mean(each, MOST_BATCHES).winChance);
    const holds = (each: Plan) => factsOf(trials, each, trials.mean(each, MOST_BATCHES)).holds;
    return scoreLost < bar || holds(best) - holds(plan) < LEAST_TOLD_LEAD
      ? null
      : { answer, runnerUp: plan.map(moveOf), winChances, scoreLost };
  },
};
