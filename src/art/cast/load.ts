import type { CharacterId } from '../../core/characters.ts';
import type { Drawing } from './drawing.ts';

const files = import.meta.glob<Drawing>('./characters/*.ts', { import: 'default' });
const drawings = new Map<CharacterId, Drawing>();

/** Fetches each character's drawing, which is a small file of its own. */
export async function loadCharacters(ids: readonly CharacterId[]): Promise<void> {
  await Promise.all(
    ids.map(async (id) => {
      const drawing = await files[`./characters/${id}.ts`]?.();
      if (drawing) drawings.set(id, drawing);
    }),
  );
}

/** Missing until it has loaded. */
export const drawingOf = (id: CharacterId): Drawing | undefined => drawings.get(id);
