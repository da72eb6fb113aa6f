import { legalMoves } from '../engine/moves.ts';
import type { ZooHudProps } from './notes.tsx';

/** Whether another move is waiting to be made, and this one may take its place. */
export const mayReplaceWaiting = ({ status: { proposed, shown } }: ZooHudProps, move: string) =>
  proposed !== undefined && proposed !== move && legalMoves(shown.view).includes(move);
