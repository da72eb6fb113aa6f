import { itemAt, range, withoutOne } from '../../../core/lists.ts';
import { shuffled } from '../../../core/random.ts';
import type { Random } from '../../../core/rules.ts';
import type { Simulation } from '../bots/table/simulation.ts';
import { type GuessedPile, unseenCards } from './piles.ts';

/** One guess at every hidden card. */
export interface World {
  readonly table: Simulation;
  /** Every move is played out on the same luck, so that only the moves differ. */
  readonly seed: number;
}

/** How many worlds make one batch. */
const WORLDS = 32;

function worldWith(known: Simulation, { cards }: GuessedPile, random: Random): World {
  const table = known.fork();
  let spare = unseenCards(known);
  table.turns = known.turns.map((turn, index) => {
    const card = cards[index];
    if (turn.card || !card) return turn;
    spare = withoutOne(spare, card);
    table.fillIn(turn.seat, card);
    return { ...turn, card };
  });
  spare = shuffled(spare, random);
  table.hands = table.handSizes.map((size, seat) => (seat === table.toAct ? [...table.hand] : spare.splice(0, size)));
  table.deck = spare;
  return { table, seed: random() * 2 ** 32 };
}

/** A batch, taken at even steps through the piles, so that the last claim is true in its due share. */
export function guessWorlds(known: Simulation, piles: readonly GuessedPile[], random: Random): World[] {
  const offset = random();
  const pileAt = (index: number) => itemAt(piles, Math.floor(((index + offset) * piles.length) / WORLDS));
  return range(WORLDS).map((index) => worldWith(known, pileAt(index), random));
}
