import { itemAt } from '../../../../core/lists.ts';
import { ANIMALS, CARDS } from '../../engine/cards.ts';
import { CLAIM_MOVES } from '../../engine/claims.ts';
import { playMove } from '../../engine/moves.ts';

/** A move as a number: first the cards by their ids, then the draw, the call and the claims by rank. */
export type Action = number;

export const DRAW: Action = CARDS.length;
export const CALL: Action = DRAW + 1;
export const FIRST_CLAIM: Action = CALL + 1;
export const SPECIES = ANIMALS.length;

const MOVES: readonly string[] = [...CARDS.map(playMove), 'draw', 'call', ...CLAIM_MOVES];

export const claimAction = (count: number, animal: number): Action => FIRST_CLAIM + (count - 1) * SPECIES + animal;
export const countClaimed = (action: Action) => Math.floor((action - FIRST_CLAIM) / SPECIES) + 1;
export const animalClaimed = (action: Action) => (action - FIRST_CLAIM) % SPECIES;
export const moveOf = (action: Action): string => itemAt(MOVES, action);
export const actionOf = (move: string): Action => MOVES.indexOf(move);
