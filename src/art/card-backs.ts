import { store } from '../core/store.ts';

/** The journey's stars that earn each back. `classic` is each game's own. */
const STARS_NEEDED = { classic: 0, hearts: 3, waves: 12, midnight: 27, frost: 48, royal: 63 } as const;

export type CardBackId = keyof typeof STARS_NEEDED;

export const CARD_BACK_IDS = Object.keys(STARS_NEEDED) as CardBackId[];

export const starsNeededForBack = (back: CardBackId): number => STARS_NEEDED[back];

/** The back that the player has chosen. */
export const chosenBack = store<CardBackId>('classic');
