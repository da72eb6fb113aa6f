import { type Context, GLINT, STAR, stamp } from './brush.ts';
import type { CardBackId } from './card-backs.ts';

/** The look of a back that the journey's stars earn. Each game paints its own emblem over it. */
export interface BackPattern {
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
export const BACK_PATTERNS: Readonly<Record<CardBackId, BackPattern | null>> = {
  classic: null,
  hearts: { rim: '#ffb3cf', ground: '#e8487f', motif: HEART },
  waves: { rim: '#a5ecff', ground: '#1f8fd6', motif: WAVE },
  midnight: { rim: '#2c2470', ground: '#3b2f9e', motif: STAR },
  frost: { rim: '#d5dcec', ground: '#6fb7c9', motif: GLINT },
  royal: { rim: '#ffc531', ground: '#8e1f3d', motif: CROWN },
};

/** Covers a card of 100 by 140 with a back's motif. */
export function motifs(context: Context, { motif }: BackPattern): void {
  for (let row = 0; row < 8; row++) {
    for (let x = row % 2 ? 5 : 17; x < 100; x += 22) stamp(context, motif, x, 12 + row * 17, 6.5, '#ffffffa6');
  }
}
