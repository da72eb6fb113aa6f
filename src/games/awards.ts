import type { Seat } from '../core/rules.ts';

/** Something remarkable that a seat did in a finished match. */
export interface Award {
  readonly seat: Seat;
  readonly title: string;
  /** The fact that earned it. */
  readonly detail: string;
  /** It is a consolation, and no cause for pride. */
  readonly isMisfortune?: boolean;
}

/** The first of the items with the highest measure, if that reaches `least`. */
export function highest<Item>(
  items: readonly Item[],
  measure: (item: Item) => number,
  least: number,
): Item | undefined {
  const best = Math.max(least, ...items.map(measure));
  return items.find((item) => measure(item) === best);
}
