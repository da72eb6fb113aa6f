import type { Backdrop } from '../art/scenery/description.ts';
import type { GameId } from '../core/rules.ts';

const files = import.meta.glob<Backdrop>('./*/places/*.ts', { import: 'default' });

/** Fetches a place of the journey, which is a small file of its own. */
export const backdropOf = async (game: GameId, place: string) => files[`./${game}/places/${place}.ts`]?.();
