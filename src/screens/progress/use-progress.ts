import type { GameId } from '../../core/rules.ts';
import { PAGES } from '../../games/pages.ts';
import type { GameProgress } from '../../games/progress.ts';
import { storageChanges } from '../../storage/storage.ts';
import { useLoaded, useWatch } from '../../ui/hooks.ts';

/** A game's feats, figures and their words, or null until they have arrived. It renders again as storage changes. */
export function useProgress(game: GameId): GameProgress | null {
  useWatch(storageChanges);
  const loaded = useLoaded(PAGES[game].progress);
  return typeof loaded === 'object' ? loaded.value : null;
}
