import type { GameId } from '../../core/rules.ts';
import { PAGES } from '../../games/pages.ts';
import type { GameProgress } from '../../games/progress.ts';
import { useLoaded, useWatch } from '../../ui/hooks.ts';
import { useStorage } from '../../ui/storage.ts';

/** A game's feats, figures and their words, or null until they have arrived. It renders again as storage changes. */
export function useProgress(game: GameId): GameProgress | null {
  const storage = useStorage();
  useWatch(storage.changes);
  const loaded = useLoaded(PAGES[game].progress);
  return typeof loaded === 'object' ? loaded.value : null;
}
