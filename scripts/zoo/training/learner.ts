import { itemAt, lastOf, range, replaceAt, sum } from '../../../src/core/lists.ts';
import type { Random, Seat } from '../../../src/core/rules.ts';
import {
  type Choice,
  chanceOf,
  choicesOf,
  JUMPS,
  LAST_TRUE_CELL,
  pickFrom,
  truthCell,
  VALUE_CELL,
} from '../../../src/games/zoo/bots/network/choices.ts';
import { CALL, SPECIES } from '../../../src/games/zoo/bots/table/actions.ts';
import type { Policy, Simulation } from '../../../src/games/zoo/bots/table/simulation.ts';
import { spareCards, winShares } from '../../../src/games/zoo/bots/table/standings.ts';
import { countOf, joined } from '../../../src/games/zoo/bots/table/tally.ts';
import { playFast } from '../fast-game.ts';
import { Adam } from './adam.ts';
import { Model } from './model.ts';

// Actor-critic. A round's reward is the change in the chance of winning the game. Beside its moves, the network
// learns which claims are true, from the hidden cards: that teaches it to read rivals much sooner than rewards do.

const FRAMES = 2048;
const BATCH = 2048;
/** Brings a usual round's reward near 1. */
const REWARD_SCALE = 8;
/** Keeps a seat trying once its game is as good as won or lost. */
const WORTH_OF_A_CARD = 0.003;
/** How much of a later decision's surprise is put down to an earlier one in the same round. */
const TRACE = 0.6;
/** How much the next round's prospects count, such as the cards kept for it. */
const FORESIGHT = 0.8;
const BRISK_PILE = 8;
const [VALUE_WEIGHT, LAST_TRUE_WEIGHT, TRUTH_WEIGHT] = [0.7, 0.7, 0.12];

interface Decision {
  readonly frame: number;
  readonly seat: Seat;
  readonly round: number;
  readonly choices: readonly Choice[];
  readonly made: Choice;
  readonly value: number;
  /** For each animal, how far the true count is above the lowest claim. */
  readonly spare: readonly number[];
  readonly lastIsTrue: boolean | null;
  /** For a call, its worth on average, which is a far steadier lesson than how it turned out. */
  readonly worthOfCall: number | null;
}

export interface Pace {
  readonly rate: number;
  /** The pull towards the prior, which keeps moves mixed. */
  readonly mixing: number;
  /** What every seat pays for each card past a brisk pile. Without it, big tables stake the game on one pile. */
  readonly haste: number;
}

function worthsOf(scores: readonly number[], spare: number): number[] {
  const total = sum(scores);
  return winShares(scores, spare).map((share, seat) => {
    const lead = (total - itemAt(scores, seat)) / (scores.length - 1) - itemAt(scores, seat);
    return (share + WORTH_OF_A_CARD * lead) * REWARD_SCALE;
  });
}

function expectedWorthOfCall(table: Simulation, cells: Float32Array): number {
  const { scores, pileSize, toAct, turns } = table;
  const [ifTrue = 0, ifFalse = 0] = [toAct, lastOf(turns).seat].map((loser) => {
    return itemAt(worthsOf(replaceAt(scores, loser, itemAt(scores, loser) + pileSize), spareCards(table)), toAct);
  });
  return ifFalse + chanceOf(cells[LAST_TRUE_CELL] ?? 0) * (ifTrue - ifFalse);
}

function writeSlopes(slopes: Float32Array, cells: Float32Array, decision: Decision, gain: number, mixing: number) {
  const { choices, made, spare, lastIsTrue } = decision;
  const at = (cell: number) => cells[cell] ?? 0;
  let meanOutput = 0;
  for (const { cell, chance } of choices) meanOutput += chance * at(cell);
  for (const { cell, chance } of choices) slopes[cell] = -chance * (gain + mixing * (at(cell) - meanOutput));
  slopes[made.cell] = (slopes[made.cell] ?? 0) + gain;
  slopes[VALUE_CELL] = VALUE_WEIGHT * gain;
  if (lastIsTrue !== null)
    slopes[LAST_TRUE_CELL] = LAST_TRUE_WEIGHT * (Number(lastIsTrue) - chanceOf(at(LAST_TRUE_CELL)));
  spare.forEach((above, animal) => {
    JUMPS.forEach((jump, step) => {
      const cell = truthCell(animal, step);
      slopes[cell] = TRUTH_WEIGHT * (Number(above >= jump) - chanceOf(at(cell)));
    });
  });
}

const ALL_ANIMALS = range(SPECIES);

export class Learner {
  readonly model: Model;
  private readonly optimiser: Adam;
  private decisions: Decision[] = [];
  private gathered = 0;

  constructor(weights: ArrayLike<number>) {
    this.model = new Model(weights, FRAMES);
    this.optimiser = new Adam(this.model);
  }

  /** Plays for any number of seats in `playGame`, and remembers each decision. */
  readonly policy: Policy = (table, random) => {
    const { toAct: seat, roundsPlayed: round, last } = table;
    const frame = this.decisions.length;
    const cells = this.model.run(table, frame);
    const choices = choicesOf(table, cells);
    const made = pickFrom(choices, random);
    const pile = table.played.reduce(joined);
    const spare = ALL_ANIMALS.map((animal) => countOf(pile, animal) - table.lowestCount(animal));
    const lastIsTrue = last && countOf(pile, last.animal) >= last.count;
    const value = cells[VALUE_CELL] ?? 0;
    const worthOfCall = made.action === CALL ? expectedWorthOfCall(table, cells) : null;
    this.decisions.push({ frame, seat, round, choices, made, value, spare, lastIsTrue, worthOfCall });
    return made.action;
  };

  /** Plays one game, learns from it, and returns each seat's share of the win. */
  playGame(seats: readonly Policy[], { rate, mixing, haste }: Pace, random: Random): number[] {
    const worths = [seats.map(() => REWARD_SCALE / seats.length)];
    this.decisions = [];
    const taken = [0];
    const shares = playFast(seats, random, (table) => {
      worths.push(worthsOf(table.scores, spareCards(table)));
      taken.push(sum(table.scores));
    });

    const later: ({ round: number; value: number; gain: number } | undefined)[] = [];
    for (const decision of this.decisions.toReversed()) {
      const { seat, round, value } = decision;
      const next = later[seat];
      const after = decision.worthOfCall ?? itemAt(itemAt(worths, round + 1), seat);
      const delay = Math.max(0, itemAt(taken, round + 1) - itemAt(taken, round) - BRISK_PILE);
      const reward = after - itemAt(itemAt(worths, round), seat) - haste * delay;
      const target = next?.round === round ? next.value + TRACE * next.gain : reward + FORESIGHT * (next?.value ?? 0);
      const gain = target - value;
      later[seat] = { round, value, gain };
      this.model.learn(decision.frame, (slopes, cells) => writeSlopes(slopes, cells, decision, gain, mixing));
    }

    this.gathered += this.decisions.length;
    if (this.gathered >= BATCH) {
      this.optimiser.step(rate);
      this.gathered = 0;
    }
    return shares;
  }
}
