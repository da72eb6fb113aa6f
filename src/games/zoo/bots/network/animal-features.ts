import { SPECIES } from '../table/actions.ts';
import type { Simulation } from '../table/simulation.ts';
import { countOf, facesOf, headsOf, type Tally } from '../table/tally.ts';
import type { FeatureWriter } from './feature-writer.ts';

/** What the seat to act knows of the cards outside the pile, by card id. */
export interface Stock {
  readonly held: readonly number[];
  readonly hand: Tally;
  /** Each kind's share of the unseen cards. */
  readonly unseen: readonly number[];
  /** How many of the pile's cards rivals put there. */
  readonly hidden: number;
}

/** What the rivals' claims of an animal say. Returns how many came with a card from a hand. */
function writeEvidence(out: FeatureWriter, table: Simulation, animal: number): number {
  const { toAct, players, turns, last } = table;
  let [fromHand, fromDeck, bare, byLast, byNext, jumps, highest] = [0, 0, 0, 0, 0, 0, 0];
  for (const turn of turns) {
    if (turn.animal !== animal || turn.seat === toAct) continue;
    if (turn.from === 'hand') fromHand++;
    else if (turn.from === 'deck') fromDeck++;
    else bare++;
    if (turn.seat === last?.seat) byLast++;
    if (turn.seat === (toAct + 1) % players) byNext++;
    jumps += turn.jump;
    highest = turn.count;
  }
  out.put(fromHand / 2);
  out.put(fromDeck / 2);
  out.put(bare / 2);
  out.put(byLast / 2);
  out.put(byNext / 2);
  out.put(jumps / 3);
  out.flag(highest > 0);
  out.put(highest / 6);
  out.flag(turns[0]?.animal === animal && turns[0].seat !== toAct);
  return fromHand;
}

/** What this seat's own claims of an animal have told the others. */
function writeImage(out: FeatureWriter, { turns, toAct }: Simulation, animal: number): void {
  let [fromHand, highest, latest] = [0, 0, false];
  for (const turn of turns) {
    if (turn.seat !== toAct) continue;
    latest = turn.animal === animal;
    if (latest && turn.from === 'hand') fromHand++;
    if (latest) highest = turn.count;
  }
  out.put(fromHand / 2);
  out.put(highest / 6);
  out.flag(latest);
}

export function writeAnimal(out: FeatureWriter, table: Simulation, stock: Stock, animal: number): void {
  const { ownCards, last, added } = table;
  const lowest = table.lowestCount(animal);
  const spare = countOf(ownCards, animal) - lowest;
  out.oneOf(spare, -4, 3);
  out.put(spare / 4);
  out.put(headsOf(ownCards, animal) / 4);
  out.put(facesOf(ownCards, animal) / 2);
  out.put(added?.card ? headsOf(added.card, animal) / 2 : 0);

  let unseenHeads = 0;
  for (let count = 1; count <= 3; count++) {
    const id = animal * 3 + count - 1;
    out.put(stock.held[id] ?? 0);
    unseenHeads += count * (stock.unseen[id] ?? 0);
  }
  out.put(headsOf(stock.hand, animal) / 5);
  out.put((unseenHeads - 0.28) * 6);

  out.flag(last?.animal === animal);
  out.flag(last?.count === lowest);
  out.put(animal / (SPECIES - 1) - 0.5);
  out.flag(animal === SPECIES - 1);

  const backing = writeEvidence(out, table, animal);
  writeImage(out, table, animal);
  const expected = headsOf(ownCards, animal) + backing * 1.1 + stock.hidden * (unseenHeads + 0.17);
  out.put((expected - lowest) / 3);
  out.put((expected - lowest) / Math.sqrt(1 + stock.hidden) / 2);
}
