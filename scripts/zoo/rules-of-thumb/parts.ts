import { itemAt, range } from '../../../src/core/lists.ts';
import type { Random } from '../../../src/core/rules.ts';
import { type Action, CALL, DRAW, SPECIES } from '../../../src/games/zoo/bots/table/actions.ts';
import type { Policy, Simulation } from '../../../src/games/zoo/bots/table/simulation.ts';
import { type Card, countOf, joined } from '../../../src/games/zoo/bots/table/tally.ts';
import { isHiddenFrom, type Turn } from '../../../src/games/zoo/bots/table/turn.ts';
import { anyOf } from '../../any-of.ts';
import { raise } from '../rivals/quirks.ts';

/** Hands out a rule's settings one after another. Each is stored as a number from 0 to 1. */
export class Settings {
  private readonly values: readonly number[];
  private next = 0;

  constructor(values: readonly number[]) {
    this.values = values;
  }

  between(low: number, high: number): number {
    return low + itemAt(this.values, this.next++) * (high - low);
  }

  oneOf<Item>(items: readonly Item[]): Item {
    return anyOf(items, () => this.between(0, 1));
  }
}

/** The four things that a player decides. */
export interface Parts {
  readonly calls: (table: Simulation, last: Turn, random: Random) => boolean;
  /** A card from the hand, a draw, or null for a claim without a card. */
  readonly adds: (table: Simulation, random: Random) => Action | null;
  readonly names: (table: Simulation, random: Random) => number;
  /** The count that it aims for. It claims the lowest instead if that is higher. */
  readonly counts: (table: Simulation, animal: number, random: Random) => number;
}

export function policyOf({ calls, adds, names, counts }: Parts): Policy {
  return (table, random) => {
    const { last, added, hand, deckSize } = table;
    if (!added) {
      if (last && (table.mustCall || table.lastIsImpossible || calls(table, last, random))) return CALL;
      const wanted = adds(table, random) ?? (last ? null : DRAW);
      const card = wanted === DRAW && deckSize === 0 ? hand[0]?.id : wanted;
      if (typeof card === 'number') return card;
    }
    const animal = names(table, random);
    return raise(table, animal, Math.max(0, Math.round(counts(table, animal, random)) - table.lowestCount(animal)));
  };
}

const ALL_ANIMALS = range(SPECIES);

function bestBy<Item>(items: readonly Item[], worthOf: (item: Item) => number): Item {
  return items.reduce((best, item) => (worthOf(item) >= worthOf(best) ? item : best));
}

export const ownCount = (table: Simulation, animal: number) => countOf(table.knownCards, animal);
export const hiddenCards = ({ turns, toAct }: Simulation) => turns.filter((turn) => isHiddenFrom(turn, toAct)).length;
const timesNamed = ({ turns, toAct }: Simulation, animal: number) =>
  turns.filter((turn) => turn.animal === animal && turn.seat !== toAct).length;

export const namesBacked = (table: Simulation) =>
  bestBy(ALL_ANIMALS, (animal) => ownCount(table, animal) - table.lowestCount(animal));
export const namesUnbacked = (table: Simulation) => bestBy(ALL_ANIMALS, (animal) => -ownCount(table, animal));

const NAMINGS: readonly Parts['names'][] = [
  namesBacked,
  (table) => bestBy(ALL_ANIMALS, (animal) => ownCount(table, animal) + timesNamed(table, animal)),
  (table) => table.last?.animal ?? namesBacked(table),
  (table) => table.turns.at(-table.players)?.animal ?? namesBacked(table),
  (table) => ((table.last?.animal ?? -1) + 1) % SPECIES,
  () => SPECIES - 1,
  (_, random) => anyOf(ALL_ANIMALS, random),
  namesUnbacked,
];

/** Names an animal in one way, and some of the time in another. */
export function naming(settings: Settings): Parts['names'] {
  const [usual, other, share] = [settings.oneOf(NAMINGS), settings.oneOf(NAMINGS), settings.between(-0.4, 0.6)];
  return (table, random) => (random() < share ? other : usual)(table, random);
}

function spareWith(table: Simulation, card: Card): number {
  const pile = joined(table.knownCards, card);
  return Math.max(...ALL_ANIMALS.map((animal) => countOf(pile, animal) - table.lowestCount(animal)));
}

const CARD_WORTHS: readonly ((table: Simulation, card: Card) => number)[] = [
  spareWith,
  (table, card) => countOf(joined(table.knownCards, card), table.last?.animal ?? SPECIES - 1),
  (_, card) => card.count,
  (_, card) => -card.count,
  (table, card) => -spareWith(table, card),
];

/** Picks a card from the hand, and draws when there is none. */
export function handCard(settings: Settings): Parts['adds'] {
  const worthOf = settings.oneOf(CARD_WORTHS);
  return (table) => (table.hand.length > 0 ? bestBy(table.hand, (card) => worthOf(table, card)).id : DRAW);
}

/** Aims for a count that grows with the cards in the pile and with what its own cards show. */
export function counting(settings: Settings): Parts['counts'] {
  const [base, perOwn, perHidden] = [settings.between(-2, 4), settings.between(-0.5, 2), settings.between(-0.3, 1.2)];
  const [perShown, leastJump] = [settings.between(-0.3, 1.3), settings.between(-2, 2.5)];
  return (table, animal) => {
    const hidden = hiddenCards(table);
    const aim = base + perOwn * (table.pileSize - hidden) + perHidden * hidden + perShown * ownCount(table, animal);
    return Math.max(aim, table.lowestCount(animal) + leastJump);
  };
}

/** Calls a claim that is too far above what its own cards show. */
export function doubting(settings: Settings): Parts['calls'] {
  const [margin, perHidden, perNaming] = [settings.between(-1, 4), settings.between(0, 1.6), settings.between(-0.3, 1)];
  const [perJump, ifDrawn] = [settings.between(-1, 1), settings.between(-1.5, 1.5)];
  return (table, { count, animal, jump, from }) => {
    const allowed = margin + perHidden * hiddenCards(table) + perNaming * timesNamed(table, animal) + perJump * jump;
    return count - ownCount(table, animal) > Math.max(0, allowed + (from === 'deck' ? ifDrawn : 0));
  };
}
