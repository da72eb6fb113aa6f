import type { Random } from '../../../../core/rules.ts';
import { type Action, CALL, claimAction, DRAW, SPECIES } from '../table/actions.ts';
import type { Policy, Simulation } from '../table/simulation.ts';
import { type Card, headsOf } from '../table/tally.ts';
import { isHiddenFrom } from '../table/turn.ts';

export interface CounterStyle {
  /** How many of the claimed animal it expects on a card from a rival's hand. */
  readonly faith: number;
  /** How many of each animal it expects on any other hidden card. */
  readonly hope: number;
  /** It calls a claim that is more than this above its own count. */
  readonly patience: number;
  /** The chance that it bluffs rather than calls, when it can make no claim that it believes. */
  readonly nerve: number;
  /** The chance that it throws in a function card or a ban, with no plan for it. */
  readonly fidget: number;
}

/** What wild mice add to any hidden card. */
const MICE = 0.3;

/** One figure for each animal, with no thought for function cards. */
function believedCount(table: Simulation, animal: number, { faith, hope }: CounterStyle): number {
  let count = headsOf(table.knownCards, animal);
  const mice = table.options.wildMice && animal > 0 ? MICE : 0;
  for (const turn of table.turns) {
    if (isHiddenFrom(turn, table.toAct))
      count += mice + (turn.from === 'hand' && turn.animal === animal ? faith : hope);
  }
  return count;
}

function bestBy<Item>(items: readonly Item[], worthOf: (item: Item) => number): Item {
  return items.reduce((best, item) => (worthOf(item) > worthOf(best) ? item : best));
}

const ALL_ANIMALS = [0, 1, 2, 3, 4];

function chooseCard(table: Simulation, style: CounterStyle, spare: readonly number[], random: Random): Action | null {
  const special = table.hand.find((card) => card.count === 0);
  if (special && random() < style.fidget) return special.id;
  const spareWith = (card: Card) => Math.max(...spare.map((count, animal) => count + headsOf(card, animal)));
  const helpful = table.hand.filter((card) => card.count > 0 && spareWith(card) >= 0);
  return helpful.length > 0 ? bestBy(helpful, spareWith).id : null;
}

/** Counts as a beginner does: adds up what it played and what it was told, and raises by as little as it can. */
export function counter(style: CounterStyle): Policy {
  return (table, random) => {
    if (table.mustCall) return CALL;
    const { last, added } = table;
    const spare = ALL_ANIMALS.map((animal) => believedCount(table, animal, style) - table.lowestCount(animal));
    const claimable = ALL_ANIMALS.filter((animal) => table.lowestCount(animal) <= table.highestCount);
    const likeliest = bestBy(claimable, (animal) => spare[animal] ?? 0);
    const claimOf = (animal: number) => claimAction(table.lowestCount(animal), animal);
    if (added) {
      const shown = added.from === 'hand' ? (added.card?.animal ?? SPECIES) : SPECIES;
      return claimOf(claimable.includes(shown) ? shown : likeliest);
    }

    if (last && last.count > believedCount(table, last.animal, style) + style.patience) return CALL;
    const card = chooseCard(table, style, spare, random);
    if (card !== null) return card;
    if (!last) return table.deckSize > 0 ? DRAW : bestBy(table.hand, ({ count }) => count).id;
    if ((spare[likeliest] ?? 0) >= 0) return claimOf(likeliest);
    if (random() >= style.nerve) return CALL;
    return table.deckSize > 0 && random() < 0.7 ? DRAW : claimOf(likeliest);
  };
}
