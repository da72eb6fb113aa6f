import { type OptionsSchema, switchOption } from '../../../core/options.ts';
import { BOX, FACES, type ZooCard } from './cards.ts';
import type { Source } from './types.ts';

export type ZooOptions = {
  /** The penalty cards that end the game. */
  readonly limit: number;
  /** Without them, the box has no function cards or bans. */
  readonly specials: boolean;
  /** The card that opens a round lies face up. */
  readonly openFirst: boolean;
  /** Mice count as the claimed animal, as wilds do. */
  readonly wildMice: boolean;
  /** A card from the deck is played face up. */
  readonly openDraws: boolean;
};

export const ZOO_OPTIONS: OptionsSchema<ZooOptions> = {
  limit: { standard: 30, min: 10, max: 50 },
  specials: switchOption(true),
  openFirst: switchOption(false),
  wildMice: switchOption(false),
  openDraws: switchOption(false),
};

const PLAIN_BOX = BOX.filter((card) => FACES[card].count > 0);

/** The cards that a match is played with. */
export const boxOf = ({ specials }: ZooOptions): readonly ZooCard[] => (specials ? BOX : PLAIN_BOX);

/** Whether the card at this place in the pile, from 0, lies face up. */
export const liesOpen = ({ openFirst, openDraws }: ZooOptions, place: number, from: Source) =>
  (openFirst && place === 0) || (openDraws && from === 'deck');
