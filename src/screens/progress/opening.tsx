import { useCallback, useState } from 'preact/hooks';
import type { TableLayout } from '../../scene/layout.ts';
import type { Save } from '../../storage/saves.ts';
import { useLoaded } from '../../ui/hooks.ts';

export const hasGoals = ({ day, journeyTable, evenMatch }: Save) => (day ?? journeyTable ?? evenMatch) !== undefined;

/** Shows the goals of a match that has just been dealt, once they have arrived. Play never waits for them. */
export function Opening({ save, layout }: { save: Save; layout: TableLayout }) {
  const [isWanted] = useState(hasGoals(save) && save.origin !== 'lesson' && save.record.moves.length === 0);
  const loaded = useLoaded(useCallback(async () => (isWanted ? import('./match-goals.tsx') : null), []));
  const OpeningGoals = typeof loaded === 'object' && loaded.value?.OpeningGoals;
  return OpeningGoals && <OpeningGoals save={save} layout={layout} />;
}
