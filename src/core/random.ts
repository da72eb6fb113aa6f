import type { Random } from './rules.ts';

// Saved records depend on every constant here: a seed must deal the same cards in every release.

/** Keeps the numbers drawn for one purpose apart from those drawn for another. */
export const STREAMS = {
  abraDeal: 1,
  zooDeal: 2,
  bot: 3,
  coach: 4,
  arena: 5,
  daily: 6,
  evenMatch: 7,
  evenMatchOrder: 8,
} as const;

function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits ^ (bits >>> 16)) >>> 0;
}

/** Folds 32-bit integers into one. */
export function hashSeed(...parts: readonly number[]): number {
  return parts.reduce((hash, part) => scramble((scramble(hash + 0x9e3779b9) ^ part) >>> 0), 0);
}

/** Goes by the move's number, so that a reload cannot change a bot's choice. */
export const botSeed = (matchSeed: number, moveCount: number) => hashSeed(STREAMS.bot, matchSeed, moveCount);

/** A Weyl sequence through MurmurHash3's finaliser. */
export function seededRandom(...parts: readonly number[]): Random {
  let counter = hashSeed(...parts) | 0;
  return () => {
    counter = (counter + 0x9e3779b9) | 0;
    return scramble(counter) / 2 ** 32;
  };
}

export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  const result = items.slice();
  for (let last = result.length - 1; last > 0; last--) {
    const picked = Math.floor(random() * (last + 1));
    const item = result[picked] as Item;
    result[picked] = result[last] as Item;
    result[last] = item;
  }
  return result;
}
