import { repeat } from '../../../core/lists.ts';

export const PILES = ['green', 'yellow', 'red', 'blue'] as const;
export type Pile = (typeof PILES)[number];
export type ByPile<Value> = Readonly<Record<Pile, Value>>;

export function byPile<Value>(pick: (pile: Pile) => Value): ByPile<Value> {
  return { green: pick('green'), yellow: pick('yellow'), red: pick('red'), blue: pick('blue') };
}

export const CARDS = [
  'rabbit1',
  'rabbit2',
  'rabbit3',
  'rabbit4',
  'cat1',
  'cat2',
  'cat-grimoire',
  'grimoire',
  'potion',
  'wool',
] as const;
export type AbraCard = (typeof CARDS)[number];

export interface Effect {
  readonly rabbits: number;
  readonly cats: number;
  readonly wool: number;
  readonly potions: number;
  readonly feather: boolean;
}

const NOTHING: Effect = { rabbits: 0, cats: 0, wool: 0, potions: 0, feather: false };

export const EFFECTS: Readonly<Record<AbraCard, Effect>> = {
  rabbit1: { ...NOTHING, rabbits: 1 },
  rabbit2: { ...NOTHING, rabbits: 2 },
  rabbit3: { ...NOTHING, rabbits: 3 },
  rabbit4: { ...NOTHING, rabbits: 4 },
  cat1: { ...NOTHING, cats: 1 },
  cat2: { ...NOTHING, cats: 2 },
  'cat-grimoire': { ...NOTHING, cats: 1, feather: true },
  grimoire: { ...NOTHING, feather: true },
  potion: { ...NOTHING, potions: 1 },
  wool: { ...NOTHING, wool: 1 },
};

const COPIES: ByPile<Partial<Record<AbraCard, number>>> = {
  green: { rabbit1: 7, cat1: 3, grimoire: 2 },
  yellow: { rabbit2: 5, cat1: 4, 'cat-grimoire': 1, grimoire: 1, potion: 1 },
  red: { rabbit3: 3, cat1: 4, 'cat-grimoire': 2, potion: 3 },
  blue: { rabbit1: 1, rabbit2: 1, rabbit3: 1, rabbit4: 1, cat1: 3, cat2: 1, 'cat-grimoire': 2, wool: 2 },
};

/** Each pile's twelve cards. Seeded shuffles start from this order, so it is fixed for good. */
export const BOX: ByPile<readonly AbraCard[]> = byPile((pile) =>
  CARDS.flatMap((card) => repeat(card, COPIES[pile][card] ?? 0)),
);

export type Time = 'day' | 'night';

export const DIPLOMAS: Readonly<Record<Time, readonly number[]>> = { day: [4, 5, 6, 7, 8], night: [3, 5, 7, 9, 11] };

export const MAX_PLAYERS = 5;
export const FEATHER_POINTS = 3;
/** How many cats an apprentice without wool can bear. */
export const SAFE_CATS = 2;
