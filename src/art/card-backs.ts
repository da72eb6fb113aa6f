import { store } from '../core/store.ts';
import { type Context, GLINT, STAR, stamp } from './brush.ts';

/** A back that the journey's stars earn. Each game paints its own emblem over it. */
export interface CardBack {
  readonly stars: number;
  readonly rim: string;
  /** For a back whose colour has no meaning in the game. */
  readonly ground: string;
  /** A shape of radius 1 round the origin. */
  readonly motif: string;
}

const HEART = 'M0 .9C-1.7-.3-.6-1.4 0-.4C.6-1.4 1.7-.3 0 .9Z';
const WAVE = 'M-1.2 0Q-.6-.9 0-.2T1.2-.3Q.6 .9 0 .3T-1.2 0Z';
const CROWN = 'M-.8 .7L-1-.6L-.45 0L0-.8L.45 0L1-.6L.8 .7Z';

/** `classic` is each game's own. */
export const CARD_BACKS = {
  classic: null,
  hearts: { stars: 3, rim: '#ffb3cf', ground: '#e8487f', motif: HEART },
  waves: { stars: 12, rim: '#a5ecff', ground: '#1f8fd6', motif: WAVE },
  midnight: { stars: 27, rim: '#2c2470', ground: '#3b2f9e', motif: STAR },
  frost: { stars: 48, rim: '#d5dcec', ground: '#6fb7c9', motif: GLINT },
  royal: { stars: 63, rim: '#ffc531', ground: '#8e1f3d', motif: CROWN },
} as const satisfies Record<string, CardBack | null>;

export type CardBackId = keyof typeof CARD_BACKS;

export const CARD_BACK_IDS = Object.keys(CARD_BACKS) as CardBackId[];

export const starsNeededForBack = (back: CardBackId): number => CARD_BACKS[back]?.stars ?? 0;

/** The back that the player has chosen. */
export const chosenBack = store<CardBackId>('classic');

/** Covers a card of 100 by 140 with a back's motif. */
export function motifs(context: Context, { motif }: CardBack): void {
  for (let row = 0; row < 8; row++) {
    for (let x = row % 2 ? 5 : 17; x < 100; x += 22) stamp(context, motif, x, 12 + row * 17, 6.5, '#ffffffa6');
  }
}
