import { itemAt } from '../src/core/lists.ts';
import type { Random } from '../src/core/rules.ts';

export const anyOf = <Item>(items: readonly Item[], random: Random): Item =>
  itemAt(items, Math.floor(random() * items.length));
