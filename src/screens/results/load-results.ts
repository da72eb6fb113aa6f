import { useCallback } from 'preact/hooks';
import type { Session } from '../../app/run-table.ts';
import type { GameUi } from '../../games/game-ui.ts';
import { useLoaded } from '../../ui/hooks.ts';

/** More moves than the bots can make before a person's first, which must not wait for this download. */
const MOVES_BEFORE_LOADING = 12;

async function loadResults(ui: GameUi) {
  const [{ Results }, summary] = await Promise.all([import('./results.tsx'), ui.summary()]);
  return { Results, summary };
}

/** The results' screen and the game's summary, fetched well before the end so that a lost connection cannot spoil it. */
export function useResults(session: Session | null) {
  const status = session?.status.get();
  const isWanted = status && (status.moveCount > MOVES_BEFORE_LOADING || status.activity === 'over');
  const ui = isWanted ? session?.ui : undefined;
  return useLoaded(useCallback(async () => ui && loadResults(ui), [ui]));
}
