import type { TableStatus } from '../../charts/status.ts';
import type { Watchable } from '../../core/store.ts';
import type { RemoteMatch } from '../../online/remote-match.ts';
import { settingsIn } from '../address.ts';
import type { OpenTable } from './online-table.ts';

/** A stage plays at the speed that the server allows time for, unless its address asks for another. */
export function keepStagePace({ storage: { settings }, signal }: OpenTable): void {
  const { speed } = settings.get();
  settings.load({ speed: settingsIn(new URL(location.href)).speed ?? 'normal' });
  signal.addEventListener('abort', () => settings.load({ speed }));
}

/** A chart gets to these only once every beat has been acted out, and every result has had its time. */
export const isAtRest = ({ activity }: Pick<TableStatus, 'activity'>) => activity === 'thinking' || activity === 'over';

/**
 * Tells the server how far this stage has shown the match, the lesson or the cup, which the phones, the bots and the clock wait for.
 * Call `check` whenever the table, its match or the connection changes.
 */
export function reportShown({ client, signal }: OpenTable, matchOnPage: () => RemoteMatch | null) {
  let chart: { readonly match: RemoteMatch; readonly status: Watchable<TableStatus> } | null = null;
  let cueOnPage: string | null = null;
  let reported = '';

  function movesShown(match: RemoteMatch): number | null {
    // Nobody need wait for what will not be seen.
    if (document.hidden || matchOnPage() !== match) return match.moveCount;
    const status = chart?.match === match ? chart.status.get() : null;
    return status && isAtRest(status) ? status.moveCount : null;
  }

  function check(): void {
    if (signal.aborted || client.status.get().state !== 'online') {
      // A server that has restarted may not have stored the last report.
      reported = '';
      return;
    }
    const [match, cue] = [client.match.get(), client.table.get()?.awaitedCue];
    const moveCount = match && movesShown(match);
    const shownCue = cue && (document.hidden || cue === cueOnPage) ? cue : null;
    const report = `${match?.number} ${moveCount} ${shownCue}`;
    if (report === reported || (moveCount === null && shownCue === null)) return;
    reported = report;
    if (match && moveCount !== null) void client.reportShown(match.number, moveCount);
    if (shownCue !== null) void client.reportCue(shownCue);
  }

  document.addEventListener('visibilitychange', check, { signal });
  return {
    check,
    follow(match: RemoteMatch, status: Watchable<TableStatus>): void {
      chart = { match, status };
      status.watch(check);
    },
    showCue(cue: string | null): void {
      cueOnPage = cue;
      check();
    },
  };
}
