import { itemAt, sum } from '../../../../core/lists.ts';
import type { Seat } from '../../../../core/rules.ts';
import { HAND_SIZE, LOSING_PENALTY, MAX_PLAYERS } from '../../engine/cards.ts';
import { SPECIES } from '../table/actions.ts';
import { HABIT_COUNT, stretchOf } from '../table/habits.ts';
import type { Simulation } from '../table/simulation.ts';
import { sharesIfTakenBy, spareCards } from '../table/standings.ts';
import {
  allFaces,
  allHeads,
  bansIn,
  countOf,
  joined,
  KINDS,
  NO_CARDS,
  unifyCountIn,
  unifySpeciesIn,
} from '../table/tally.ts';
import { type Stock, writeAnimal } from './animal-features.ts';
import { FeatureWriter } from './feature-writer.ts';
import { ANIMAL_INPUTS, TABLE_INPUT } from './layout.ts';

// The weights were trained on exactly these features, in this order: a change here means training again.

function stockOf(table: Simulation): Stock {
  const held = KINDS.map(() => 0);
  for (const { id } of table.hand) held[id] = (held[id] ?? 0) + 1;
  const copies = table.unseen();
  const total = Math.max(1, sum(copies));
  let hidden = 0;
  for (const { seat, from } of table.turns) if (from && seat !== table.toAct) hidden++;
  return { held, hand: table.hand.reduce(joined, NO_CARDS), unseen: copies.map((each) => each / total), hidden };
}

function writePile(out: FeatureWriter, table: Simulation, { hidden, held, unseen }: Stock): void {
  const { ownCards, added, pileSize } = table;
  const lowest = table.lowestCount(SPECIES - 1);
  out.flag(added !== null);
  out.flag(added?.from === 'deck');
  out.oneOf(hidden, 0, 4);
  out.put(hidden / 6);
  out.put((pileSize - hidden) / 3);
  out.put(Math.log1p(pileSize) / 2);
  out.put(lowest / 8);
  out.flag(unifySpeciesIn(ownCards) > 0);
  out.flag(unifyCountIn(ownCards) > 0);
  out.flag(bansIn(ownCards) % 2 === 1);
  out.put(allHeads(ownCards) / 6);
  out.put((allHeads(ownCards) + 1.7 * hidden - lowest) / 5);
  out.put((allFaces(ownCards) + 0.8 * hidden - lowest) / 4);
  for (let id = 3 * SPECIES; id < KINDS.length; id++) {
    out.put(held[id] ?? 0);
    out.put(((unseen[id] ?? 0) - 0.06) * 20);
  }
}

function writeLastClaim(out: FeatureWriter, table: Simulation, { hidden }: Stock): void {
  const { last, turns, players } = table;
  if (!last) return;
  const missing = last.count - countOf(table.ownCards, last.animal);
  out.flag(true);
  out.flag(turns.length === 1);
  out.flag(last.from === 'deck');
  out.flag(last.from === null);
  out.flag(last.jump > 0);
  out.put(last.jump / 3);
  out.flag(last.animal === turns.at(-2)?.animal);
  out.flag(last.animal === turns.at(-1 - players)?.animal);
  out.oneOf(stretchOf(missing, hidden), 0, 4);
  out.put(missing / (hidden + 1));
  let drawn = 0;
  for (const { seat, from } of turns) if (from === 'deck' && seat !== table.toAct) drawn++;
  out.put(drawn / 3);
  const { start, size } = itemAt(ANIMAL_INPUTS, last.animal);
  out.copy(start, size);
}

/** Of this seat and its two neighbours: the record, the score, and what it would mean if each took the pile. */
function writeSeats(out: FeatureWriter, table: Simulation, seats: readonly Seat[]): void {
  const chances = seats.map((seat) => itemAt(sharesIfTakenBy(table, seat), table.toAct));
  const [ifOwn = 0, ifLast = 0, ifNext = 0] = chances;
  const swing = Math.abs(ifLast - ifOwn) + Math.abs(ifNext - ifOwn) + 0.02;
  out.put(ifOwn + ifLast - 1);
  out.put(swing * 2);
  out.put(((ifLast - ifNext) / swing) * 2);
  for (const seat of seats) {
    const [score, habits] = [itemAt(table.scores, seat), itemAt(table.habits, seat)];
    out.put((score - Math.min(...table.scores)) / 15);
    out.put(Math.max(0, 1 - (LOSING_PENALTY - score) / 15));
    out.flag(score + table.pileSize >= LOSING_PENALTY);
    out.flag(score + table.pileSize + 2 >= LOSING_PENALTY);
    out.put((HAND_SIZE - itemAt(table.handSizes, seat)) / 3);
    for (let habit = 0; habit < HABIT_COUNT; habit++) out.put(habits.aboveUsual(habit) * 3);
  }
}

/** Clears the cells, and writes all that the seat to act knows into the input layers. */
export function writeFeatures(table: Simulation, cells: Float32Array): void {
  const { toAct, players } = table;
  const out = new FeatureWriter(cells.fill(0));
  const stock = stockOf(table);
  ANIMAL_INPUTS.forEach(({ start }, animal) => {
    out.moveTo(start);
    writeAnimal(out, table, stock, animal);
  });
  out.moveTo(TABLE_INPUT.start);
  out.oneOf(players, 2, MAX_PLAYERS);
  out.put(Math.min(table.roundsPlayed, 16) / 8);
  out.put(Math.max(0, 1 - spareCards(table) / 25));
  out.put(Math.max(...table.scores) / LOSING_PENALTY);
  writeSeats(out, table, [toAct, (toAct + players - 1) % players, (toAct + 1) % players]);
  writePile(out, table, stock);
  writeLastClaim(out, table, stock);
}
