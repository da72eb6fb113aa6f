import type { RemoteMatch } from '../../online/remote-match.ts';
import type { TableState } from '../../protocol/table.ts';

interface Circumstances {
  readonly table: TableState | null;
  readonly latest: RemoteMatch | null;
  /** The match that has been on the page until now. */
  readonly shown: RemoteMatch | null;
  /** The number of the last match whose results this tab has left. */
  readonly resultsLeft: number;
}

/** The match that belongs on the page: one under way, or one whose results have not been left. Null for the lobby. */
export function matchToShow({ table, latest, shown, resultsLeft }: Circumstances): RemoteMatch | null {
  if (table?.isCalledOff) return null;
  if (shown) {
    // A player who has no seat in the next match, and no place in a cup, stays with their results.
    const isLeftOut =
      shown.record.get() && latest && latest.number > shown.number && latest.mine.length < shown.mine.length;
    return latest && (!isLeftOut || table?.me != null) ? latest : shown;
  }
  if (!latest || latest.number !== table?.matchNumber) return null;
  const hasResults =
    latest.record.get() && latest.number > resultsLeft && (table.phase === 'over' || latest.mine.length > 0);
  return table.phase === 'playing' || hasResults ? latest : null;
}
