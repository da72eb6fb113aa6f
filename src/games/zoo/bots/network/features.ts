import { itemAt } from '../../../../core/lists.ts';
import type { Seat } from '../../../../core/rules.ts';
import { HAND_SIZE, MAX_PLAYERS } from '../../engine/cards.ts';
import { ZOO_OPTIONS } from '../../engine/options.ts';
import { SPECIES } from '../table/actions.ts';
import { stretchOf } from '../table/habits.ts';
import type { Simulation } from '../table/simulation.ts';
import { sharesIfTakenBy, spareCards } from '../table/standings.ts';
import { allFaces, allHeads, bansIn, cardNamed, countOf, KINDS, unifyCountIn, unifySpeciesIn } from '../table/tally.ts';
import { writeAnimal } from './animal-features.ts';
import { FeatureWriter } from './feature-writer.ts';
import { ANIMAL_INPUTS, INPUTS_END, TABLE_INPUT } from './layout.ts';
import { Summary } from './summary.ts';

// The weights were trained on exactly these features, in this order: a change here means training again.

const SPECIAL_IDS = (['unify-species', 'unify-count', 'ban'] as const).map((name) => cardNamed(name).id);

/** How far the game has gone, and what it would mean if this seat or a neighbour took the pile. */
function writeStakes(out: FeatureWriter, table: Simulation, before: Seat, after: Seat): void {
  const { toAct, players, scores } = table;
  const ifOwn = itemAt(sharesIfTakenBy(table, toAct), toAct);
  const ifBefore = itemAt(sharesIfTakenBy(table, before), toAct);
  const ifAfter = after === before ? ifBefore : itemAt(sharesIfTakenBy(table, after), toAct);
  const swing = Math.abs(ifBefore - ifOwn) + Math.abs(ifAfter - ifOwn) + 0.02;
  out.oneOf(players, 2, MAX_PLAYERS);
  out.put(Math.min(table.roundsPlayed, 16) / 8);
  out.put(Math.max(0, 1 - spareCards(table) / 25));
  out.put(Math.max(...scores) / ZOO_OPTIONS.limit.standard);
  out.put(ifOwn + ifBefore - 1);
  out.put(swing * 2);
  out.put(((ifBefore - ifAfter) / swing) * 2);
}

function writeSeat(out: FeatureWriter, table: Simulation, seat: Seat): void {
  const score = itemAt(table.scores, seat);
  out.put((score - Math.min(...table.scores)) / 15);
  out.put(Math.max(0, 1 - (ZOO_OPTIONS.limit.standard - score) / 15));
  out.flag(score + table.pileSize >= ZOO_OPTIONS.limit.standard);
  out.flag(score + table.pileSize + 2 >= ZOO_OPTIONS.limit.standard);
  out.put((HAND_SIZE - itemAt(table.handSizes, seat)) / 3);
  out.putAll(itemAt(table.habits, seat).deviations);
}

function writePile(out: FeatureWriter, table: Simulation, { hidden, hiddenDrawn, ownDrawn }: Summary): void {
  const { ownCards, added, pileSize } = table;
  const lowest = table.lowestCount(SPECIES - 1);
  out.flag(added !== null);
  out.flag(added?.from === 'deck');
  out.oneOf(hidden, 0, 4);
  out.put(hidden / 6);
  out.put(hiddenDrawn / 3);
  out.put((pileSize - hidden) / 3);
  out.put(ownDrawn / 3);
  out.put(Math.log1p(pileSize) / 2);
  out.put(lowest / 8);
  out.put((2 * lowest) / (pileSize + 1) - 2);
  out.put(allHeads(ownCards) / 6);
  out.put((allHeads(ownCards) + 1.7 * hidden - lowest) / 5);
  out.put((allFaces(ownCards) + 0.8 * hidden - lowest) / 4);
}

/** The wilds, function cards and bans: in the pile, in the hand and unseen. */
function writeSpecialCards(out: FeatureWriter, { ownCards }: Simulation, { hidden, held, unseen }: Summary): void {
  out.flag(unifySpeciesIn(ownCards) > 0);
  out.flag(unifyCountIn(ownCards) > 0);
  out.flag(bansIn(ownCards) % 2 === 1);
  for (const id of SPECIAL_IDS) out.put(2 * hidden * (unseen[id] ?? 0));
  for (let id = 3 * SPECIES; id < KINDS.length; id++) {
    out.put(held[id] ?? 0);
    out.put(((unseen[id] ?? 0) - 0.06) * 20);
  }
}

function writeLastClaim(out: FeatureWriter, table: Simulation, { hidden }: Summary): void {
  const { last, turns, players } = table;
  if (!last) return;
  const missing = last.count - countOf(table.ownCards, last.animal);
  out.flag(turns.length === 1);
  out.flag(last.from === 'deck');
  out.flag(last.from === null);
  out.oneOf(last.jump, 0, 3);
  out.put(last.jump / 3);
  out.flag(last.animal === turns.at(-2)?.animal);
  out.flag(last.animal === turns.at(-1 - players)?.animal);
  out.put((turns.at(-2)?.jump ?? 0) / 3);
  out.oneOf(stretchOf(missing, hidden), 0, 4);
  out.put(missing / (hidden + 1));
  const { start, size } = itemAt(ANIMAL_INPUTS, last.animal);
  out.copy(start, size);
}

/** Clears the cells, and writes all that the seat to act knows into the input layers. */
export function writeFeatures(table: Simulation, cells: Float32Array): void {
  const { toAct, players } = table;
  const before = (toAct + players - 1) % players;
  const after = (toAct + 1) % players;
  const out = new FeatureWriter(cells.fill(0));
  const summary = new Summary(table);
  for (let animal = 0; animal < SPECIES; animal++) {
    out.moveTo(itemAt(ANIMAL_INPUTS, animal).start);
    writeAnimal(out, table, summary, animal);
  }
  out.moveTo(TABLE_INPUT.start);
  writeStakes(out, table, before, after);
  writePile(out, table, summary);
  writeSpecialCards(out, table, summary);
  writeSeat(out, table, toAct);
  writeSeat(out, table, before);
  writeSeat(out, table, after);
  writeLastClaim(out, table, summary);
  out.limit(INPUTS_END);
}
