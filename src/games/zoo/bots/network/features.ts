import { itemAt } from '../../../../core/lists.ts';
import type { Seat } from '../../../../core/rules.ts';
import { CARDS, HAND_SIZE, MAX_PLAYERS } from '../../engine/cards.ts';
import { SPECIES } from '../table/actions.ts';
import type { Simulation } from '../table/simulation.ts';
import { spareCards, standingIfTakenBy, winShares } from '../table/standings.ts';
import { allFaces, allHeads, bansIn, countOf, unifyCountIn, unifySpeciesIn } from '../table/tally.ts';
import { stretchOf } from '../table/tendencies.ts';
import { writeAnimal } from './animal-features.ts';
import { FeatureWriter } from './feature-writer.ts';
import { ANIMAL_INPUTS, INPUTS_END, TABLE_INPUT } from './layout.ts';
import { Summary, secretSource } from './summary.ts';

// The weights were trained on exactly these features, in this order: a change here means training again.

const SPECIAL_IDS = (['unify-species', 'unify-count', 'ban'] as const).map((name) => CARDS.indexOf(name));
/** The end of the game is in sight from this many penalty cards away. */
const HORIZON = 30;

/** How far the game has gone, and what it would mean if this seat or a neighbour took the pile. */
function writeStakes(out: FeatureWriter, table: Simulation, before: Seat, after: Seat): void {
  const { toAct, players, scores, options } = table;
  const shareIfTakenBy = (loser: Seat) => itemAt(winShares(standingIfTakenBy(table, loser)), toAct);
  const ifOwn = shareIfTakenBy(toAct);
  const ifBefore = shareIfTakenBy(before);
  const ifAfter = after === before ? ifBefore : shareIfTakenBy(after);
  const swing = Math.abs(ifBefore - ifOwn) + Math.abs(ifAfter - ifOwn) + 0.02;
  out.oneOf(players, 2, MAX_PLAYERS);
  out.put(Math.min(table.roundsPlayed, 16) / 8);
  out.put(Math.max(0, 1 - spareCards(table) / 25));
  out.put(Math.max(0, Math.max(...scores) + HORIZON - options.limit) / HORIZON);
  out.put(ifOwn + ifBefore - 1);
  out.put(swing * 2);
  out.put(((ifBefore - ifAfter) / swing) * 2);
}

function writeSeat(out: FeatureWriter, table: Simulation, seat: Seat): void {
  const [score, { limit }] = [itemAt(table.scores, seat), table.options];
  out.put((score - Math.min(...table.scores)) / 15);
  out.put(Math.max(0, 1 - (limit - score) / 15));
  out.flag(score + table.pileSize >= limit);
  out.flag(score + table.pileSize + 2 >= limit);
  out.put((HAND_SIZE - itemAt(table.handSizes, seat)) / 3);
  out.putAll(itemAt(table.tendencies, seat).deviations);
}

function writePile(out: FeatureWriter, table: Simulation, { hidden, hiddenDrawn, ownDrawn }: Summary): void {
  const { knownCards, added, pileSize } = table;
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
  out.put(allHeads(knownCards) / 6);
  out.put((allHeads(knownCards) + 1.7 * hidden - lowest) / 5);
  out.put((allFaces(knownCards) + 0.8 * hidden - lowest) / 4);
}

/** The wilds, function cards and bans: in the pile, in the hand and unseen. */
function writeSpecialCards(out: FeatureWriter, { knownCards }: Simulation, { hidden, held, unseen }: Summary): void {
  out.flag(unifySpeciesIn(knownCards) > 0);
  out.flag(unifyCountIn(knownCards) > 0);
  out.flag(bansIn(knownCards) % 2 === 1);
  for (const id of SPECIAL_IDS) out.put(2 * hidden * (unseen[id] ?? 0));
  for (let id = 3 * SPECIES; id < CARDS.length; id++) {
    out.put(held[id] ?? 0);
    out.put(((unseen[id] ?? 0) - 0.06) * 20);
  }
}

function writeLastClaim(out: FeatureWriter, table: Simulation, { hidden }: Summary): void {
  const { last, turns, players } = table;
  if (!last) return;
  const missing = last.count - countOf(table.knownCards, last.animal);
  out.flag(turns.length === 1);
  out.flag(secretSource(last) === 'deck');
  out.flag(secretSource(last) === null);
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

/** Which of this turn's cards would lie face up. */
function writeOpenness(out: FeatureWriter, table: Simulation): void {
  out.flag(table.options.openDraws);
  out.flag(table.added?.isOpen ?? table.wouldLieOpen('hand'));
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
  out.moveTo(TABLE_INPUT.start + TABLE_INPUT.size - 2);
  writeOpenness(out, table);
  out.limit(INPUTS_END);
}
