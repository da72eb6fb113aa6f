import { itemAt } from '../../../core/lists.ts';
import type { Seat } from '../../../core/rules.ts';
import { type AbraCard, EFFECTS, FEATHER_POINTS, SAFE_CATS } from './cards.ts';
import { pointsForCat } from './options.ts';
import type { Holding, Mark, OpenTable } from './types.ts';

export function biggestDiploma(diplomas: readonly number[]): number {
  return diplomas[diplomas.length - 1] ?? 0;
}

/** How many more cats would still be safe. */
export function roomForCats({ cats, wool }: Holding): number {
  return SAFE_CATS + wool - cats;
}

export function holdingAfter({ rabbits, cats, wool }: Holding, card: AbraCard): Holding {
  const effect = EFFECTS[card];
  return { rabbits: rabbits + effect.rabbits, cats: cats + effect.cats, wool: wool + effect.wool };
}

export function failureOf(holding: Holding, diplomas: readonly number[]): 'cats' | 'rabbits' | null {
  if (roomForCats(holding) < 0) return 'cats';
  return holding.rabbits > biggestDiploma(diplomas) ? 'rabbits' : null;
}

/** What a seat would score with that diploma, were the exam to end now. */
export function markWith(table: OpenTable, seat: Seat, diploma: number | null): Mark {
  if (diploma === null) return { diploma: 0, cats: 0, feather: 0, total: 0 };
  const cats = itemAt(table.apprentices, seat).cats * pointsForCat(table.options);
  const feather = table.feather === seat ? FEATHER_POINTS : 0;
  return { diploma, cats, feather, total: diploma + cats + feather };
}
