import { itemAt } from '../../../../core/lists.ts';
import { SPECIES } from '../table/actions.ts';
import type { Simulation } from '../table/simulation.ts';
import { countOf, facesOf, headsOf } from '../table/tally.ts';
import type { FeatureWriter } from './feature-writer.ts';
import type { Claims, Summary } from './summary.ts';

function writeClaims(out: FeatureWriter, claims: Claims): void {
  out.put(claims.fromHand / 2);
  out.put(claims.fromDeck / 2);
  out.put(claims.withoutCard / 2);
  out.put(claims.jumps / 3);
  out.put(claims.highest / 6);
}

/** What the rivals have said of an animal, and what this seat has told them. */
function writeTalk(out: FeatureWriter, table: Simulation, summary: Summary, animal: number): void {
  const { turns, toAct, players, last } = table;
  const rivals = itemAt(summary.rivals, animal);
  writeClaims(out, rivals);
  out.put(rivals.byLast / 2);
  out.put(rivals.byNext / 2);
  out.flag(rivals.highest > 0);
  out.flag(turns[0]?.animal === animal && turns[0].seat !== toAct);
  out.flag(last?.animal === animal);
  writeClaims(out, itemAt(summary.own, animal));
  out.flag(turns.at(-players)?.animal === animal);
}

/** How many of the animal this seat sees in the pile and still holds. */
function writeOwnCards(out: FeatureWriter, table: Simulation, { held, hand }: Summary, animal: number): void {
  const { knownCards, added } = table;
  const spare = countOf(knownCards, animal) - table.lowestCount(animal);
  out.oneOf(spare, -5, 3);
  out.put(spare / 4);
  out.put(headsOf(knownCards, animal) / 4);
  out.put(facesOf(knownCards, animal) / 2);
  out.put(added?.card ? headsOf(added.card, animal) / 2 : 0);
  for (let id = animal * 3; id < animal * 3 + 3; id++) out.put(held[id] ?? 0);
  out.put(headsOf(hand, animal) / 5);
}

/** How many of any animal the wilds put on an average card, without wild mice and with them. */
const [WILDS, WILDS_AND_MICE] = [0.17, 0.45];

/** How a plain estimate of the animal's count compares with the lowest claim. */
function writeEstimate(
  out: FeatureWriter,
  table: Simulation,
  { unseen, hidden, rivals }: Summary,
  animal: number,
): void {
  const lowest = table.lowestCount(animal);
  let onEachCard = 0;
  for (let count = 1; count <= 3; count++) onEachCard += count * (unseen[animal * 3 + count - 1] ?? 0);
  const told = itemAt(rivals, animal).fromHand * 1.1;
  const wilds = table.options.wildMice ? WILDS_AND_MICE : WILDS;
  const spare = headsOf(table.knownCards, animal) + told + hidden * (onEachCard + wilds) - lowest;
  out.put((onEachCard - 0.28) * 6);
  out.put(spare / 3);
  out.put(spare / Math.sqrt(1 + hidden) / 2);
  out.flag(table.last?.count === lowest);
  out.put(animal / (SPECIES - 1) - 0.5);
  out.flag(animal === SPECIES - 1);
}

export function writeAnimal(out: FeatureWriter, table: Simulation, summary: Summary, animal: number): void {
  writeOwnCards(out, table, summary, animal);
  writeTalk(out, table, summary, animal);
  writeEstimate(out, table, summary, animal);
  out.put(countOf(table.openCards, animal) / 3);
}
