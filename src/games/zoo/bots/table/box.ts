import { itemAt } from '../../../../core/lists.ts';
import { CARDS, type ZooCard } from '../../engine/cards.ts';
import { boxOf, type ZooOptions } from '../../engine/options.ts';
import { type Card, pack } from './tally.ts';

/** A match's cards, packed as its rules count them. Both lists go by a card's id. */
export interface Box {
  readonly kinds: readonly Card[];
  readonly copies: readonly number[];
}

const boxes: Box[] = [];

export function packedBox(options: ZooOptions): Box {
  const key = 2 * Number(options.specials) + Number(options.wildMice);
  boxes[key] ??= {
    kinds: CARDS.map((name, id) => pack(name, id, options)),
    copies: CARDS.map((name) => boxOf(options).filter((card) => card === name).length),
  };
  return boxes[key];
}

export const cardNamed = ({ kinds }: Box, name: ZooCard): Card => itemAt(kinds, CARDS.indexOf(name));

/** Whether a house rule changes which cards there are, how they count or who sees them. */
export const changesCards = ({ specials, openFirst, wildMice, openDraws }: ZooOptions) =>
  !specials || openFirst || wildMice || openDraws;
