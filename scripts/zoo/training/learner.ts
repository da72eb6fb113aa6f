import { itemAt, lastOf, sum } from '../../../src/core/lists.ts';
import type { Seat } from '../../../src/core/rules.ts';
import {
  Choices,
  chanceOf,
  JUMPS,
  LAST_TRUE_CELL,
  truthCell,
  VALUE_CELL,
} from '../../../src/games/zoo/bots/network/choices.ts';
import { CALL, SPECIES } from '../../../src/games/zoo/bots/table/actions.ts';
import type { Policy, Simulation } from '../../../src/games/zoo/bots/table/simulation.ts';
import { type Standing, standingIfTakenBy, winShares } from '../../../src/games/zoo/bots/table/standings.ts';
import { countOf } from '../../../src/games/zoo/bots/table/tally.ts';
import { Adam } from '../../adam.ts';
import type { Magnet } from './magnet.ts';
import { Model } from './model.ts';
import type { Whitener } from './whitener.ts';

// Actor-critic. A round's reward is the change in the chance of winning the game. Beside its moves, the network
// learns which claims are true, from the hidden cards: that teaches it to read rivals much sooner than rewards do.

/** The most decisions that one game may ask of a learner. */
const FRAMES = 2048;
/** How many decisions make one step. */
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
  readonly cells: Float32Array;
  readonly seat: Seat;
  readonly round: number;
  readonly choices: Choices;
  /** A place in `choices`. */
  readonly made: number;
  /** For each animal, how far the true count is above the lowest claim. */
  readonly spares: readonly number[];
  readonly lastIsTrue: boolean | null;
  /** For a call, its worth on average, which is a far steadier lesson than how it turned out. */
  readonly worthOfCall: number | null;
}

export interface Pace {
  readonly rate: number;
  /** The pull towards the prior, which keeps moves mixed. */
  readonly mixing: number;
  /** The pull towards playing every move alike. Unlike `mixing`, it brings back a move that has died out. */
  readonly exploring: number;
  /** What every seat pays for each card past a brisk pile. Without it, big tables stake the game on one pile. */
  readonly haste: number;
}

function worthsOf(standing: Standing): number[] {
  const { scores } = standing;
  const total = sum(scores);
  return winShares(standing).map((share, seat) => {
    const lead = (total - itemAt(scores, seat)) / (scores.length - 1) - itemAt(scores, seat);
    return (share + WORTH_OF_A_CARD * lead) * REWARD_SCALE;
  });
}

function expectedWorthOfCall(table: Simulation, cells: Float32Array): number {
  const { toAct, turns } = table;
  const [ifTrue = 0, ifFalse = 0] = [toAct, lastOf(turns).seat].map((loser) =>
    itemAt(worthsOf(standingIfTakenBy(table, loser)), toAct),
  );
  return ifFalse + chanceOf(cells[LAST_TRUE_CELL] ?? 0) * (ifTrue - ifFalse);
}

/** `gain` is how much better the decision turned out than the network expected. */
function writeMoveSlopes(slopes: Float32Array, { cells, choices, made }: Decision, gain: number, pace: Pace): void {
  const { mixing, exploring } = pace;
  let meanOutput = 0;
  for (let index = 0; index < choices.size; index++) {
    meanOutput += (choices.chances[index] ?? 0) * (cells[choices.cells[index] ?? 0] ?? 0);
  }
  for (let index = 0; index < choices.size; index++) {
    const cell = choices.cells[index] ?? 0;
    const pull = mixing * ((cells[cell] ?? 0) - meanOutput);
    slopes[cell] =
      (choices.chances[index] ?? 0) * (gain + pull + exploring) -
      exploring / choices.size -
      (index === made ? gain : 0);
  }
  slopes[VALUE_CELL] = -VALUE_WEIGHT * gain;
}

function writeTruthSlopes(slopes: Float32Array, { cells, spares, lastIsTrue }: Decision): void {
  if (lastIsTrue !== null) {
    slopes[LAST_TRUE_CELL] = LAST_TRUE_WEIGHT * (chanceOf(cells[LAST_TRUE_CELL] ?? 0) - Number(lastIsTrue));
  }
  for (let animal = 0; animal < SPECIES; animal++) {
    const first = truthCell(animal, 0);
    for (let step = 0; step < JUMPS.length; step++) {
      const isTrue = (spares[animal] ?? 0) >= (JUMPS[step] ?? 0);
      slopes[first + step] = TRUTH_WEIGHT * (chanceOf(cells[first + step] ?? 0) - (isTrue ? 1 : 0));
    }
  }
}

export class Learner {
  readonly model: Model;
  private readonly optimiser: Adam;
  private readonly whitener: Whitener | undefined;
  private readonly magnet: Magnet | undefined;
  private readonly choicesByFrame: Choices[] = [];
  private decisions: Decision[] = [];
  private gathered = 0;

  constructor(weights: ArrayLike<number>, whitener?: Whitener, magnet?: Magnet) {
    this.whitener = whitener;
    this.magnet = magnet;
    this.model = new Model(weights, FRAMES);
    this.optimiser = new Adam(this.model.weights, this.model.weightSlopes);
  }

  /** Plays for any number of seats in one game, and remembers each decision until `learn`. */
  readonly policy: Policy = (table, random) => {
    const { toAct: seat, roundsPlayed: round, last, pile } = table;
    const frame = this.decisions.length;
    if (frame === this.choicesByFrame.length) this.choicesByFrame.push(new Choices());
    const cells = this.model.run(table, frame);
    const choices = itemAt(this.choicesByFrame, frame).weigh(table, cells);
    const made = choices.pick(random);
    const action = choices.actions[made] ?? CALL;

    const spares: number[] = [];
    for (let animal = 0; animal < SPECIES; animal++) spares.push(countOf(pile, animal) - table.lowestCount(animal));
    const lastIsTrue = last && countOf(pile, last.animal) >= last.count;
    const worthOfCall = action === CALL ? expectedWorthOfCall(table, cells) : null;
    this.decisions.push({ cells, seat, round, choices, made, spares, lastIsTrue, worthOfCall });
    return action;
  };

  /** Learns from the game that it has just played. */
  learn(standings: readonly Standing[], pace: Pace): void {
    const { rate, haste } = pace;
    const worths = standings.map(worthsOf);
    const taken = standings.map(({ scores }) => sum(scores));
    const later: ({ round: number; value: number; gain: number } | undefined)[] = [];
    for (const decision of this.decisions.reverse()) {
      const { seat, round, cells } = decision;
      const next = later[seat];
      const after = decision.worthOfCall ?? itemAt(itemAt(worths, round + 1), seat);
      const delay = Math.max(0, itemAt(taken, round + 1) - itemAt(taken, round) - BRISK_PILE);
      const reward = after - itemAt(itemAt(worths, round), seat) - haste * delay;
      const target = next?.round === round ? next.value + TRACE * next.gain : reward + FORESIGHT * (next?.value ?? 0);
      const value = cells[VALUE_CELL] ?? 0;
      const gain = target - value;
      later[seat] = { round, value, gain };
      writeMoveSlopes(this.model.cellSlopes, decision, gain, pace);
      this.magnet?.addPull(this.model.cellSlopes, cells, decision.choices);
      writeTruthSlopes(this.model.cellSlopes, decision);
      this.model.backward(cells);
      this.whitener?.observe(cells);
    }

    this.gathered += this.decisions.length;
    this.decisions = [];
    if (this.gathered >= BATCH) {
      this.whitener?.whiten(this.model.weightSlopes);
      this.optimiser.step(rate);
      this.gathered = 0;
    }
  }
}
