/** The item at an index that is known to be in range. */
export function itemAt<Item>(items: readonly Item[], index: number): Item {
  const item = items[index];
  if (item === undefined) throw new RangeError(`Nothing at ${index} in a list of ${items.length}.`);
  return item;
}

export function lastOf<Item>(items: readonly Item[]): Item {
  return itemAt(items, items.length - 1);
}

export function replaceAt<Item>(items: readonly Item[], index: number, item: Item): Item[] {
  const copy = items.slice();
  copy[index] = item;
  return copy;
}

export function withoutOne<Item>(items: readonly Item[], item: Item): Item[] {
  const index = items.indexOf(item);
  return items.filter((_, at) => at !== index);
}

export function range(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}

export function repeat<Item>(item: Item, times: number): Item[] {
  return new Array<Item>(times).fill(item);
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

export function indexesOf<Item>(items: readonly Item[], item: Item): number[] {
  return items.flatMap((other, index) => (other === item ? [index] : []));
}

export function isOneOf<Item>(items: readonly Item[], value: unknown): value is Item {
  return items.some((item) => item === value);
}
