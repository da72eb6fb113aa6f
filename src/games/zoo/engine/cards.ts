import { repeat } from '../../../core/lists.ts';

/** Smallest first. */
export const ANIMALS = ['mouse', 'rabbit', 'fox', 'lion', 'elephant'] as const;
export type Animal = (typeof ANIMALS)[number];

export const FUNCTION_CARDS = ['unify-species', 'unify-count'] as const;
export type FunctionCard = (typeof FUNCTION_CARDS)[number];

export type ZooCard = `${Animal}${1 | 2 | 3}` | 'wild1' | 'wild2' | FunctionCard | 'ban';

export interface Face {
  readonly kind: Animal | 'wild' | FunctionCard | 'ban';
  /** How many animals it shows; 0 on function cards and bans. */
  readonly count: number;
}

const KINDS: readonly (Face & { readonly card: ZooCard; readonly copies: number })[] = [
  ...ANIMALS.flatMap((kind) =>
    ([1, 2, 3] as const).map((count) => ({ card: `${kind}${count}` as const, kind, count, copies: 5 })),
  ),
  { card: 'wild1', kind: 'wild', count: 1, copies: 6 },
  { card: 'wild2', kind: 'wild', count: 2, copies: 6 },
  { card: 'unify-count', kind: 'unify-count', count: 0, copies: 6 },
  { card: 'unify-species', kind: 'unify-species', count: 0, copies: 6 },
  { card: 'ban', kind: 'ban', count: 0, copies: 8 },
];

/** The twenty different cards. */
export const CARDS: readonly ZooCard[] = KINDS.map(({ card }) => card);

export const FACES = Object.fromEntries(KINDS.map(({ card, kind, count }) => [card, { kind, count }])) as Readonly<
  Record<ZooCard, Face>
>;

/** All 107 cards. Seeded shuffles start from this order, so it is fixed for good. */
export const BOX: readonly ZooCard[] = KINDS.flatMap(({ card, copies }) => repeat(card, copies));

export const MAX_PLAYERS = 6;
export const HAND_SIZE = 5;
