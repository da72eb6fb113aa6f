import type { App, AppSnapshot } from '../app/chart.ts';
import type { Session } from '../app/run-table.ts';
import type { Pace } from '../charts/pace.ts';
import type { Host } from './port.ts';

function reportResult(host: Host, session: Session): void {
  const { game, scores, winners } = session.latestView();
  const isTriumph =
    winners.every((seat) => session.mine.includes(seat)) &&
    session.seats.some(({ player }) => player === 'hard' || player === 'master');
  host.finished?.({ game, scores, winners }, isTriumph);
}

/** Tells the host when the game is ready, when play starts and stops, and how each match ends. */
export function reportTo(host: Host, app: App, pace: Pace): void {
  let isReady = false;
  let wasPlaying = false;
  let unreported: Session | null = null;

  /** A match counts from its last move, so its result goes out even if nobody stays to see it. */
  function reportIfOver(): void {
    if (!unreported?.save()?.over) return;
    reportResult(host, unreported);
    unreported = null;
  }

  function follow(page: AppSnapshot): void {
    if (!isReady && page.hasTag('loading')) return;
    if (!isReady) host.ready();
    isReady = true;

    // A reload on the results opens a match that is over already: it is neither played nor reported again.
    const { session } = page.context;
    const isAtTable = page.hasTag('playing') && session?.wasOver === false;
    // A hidden tab is the browser's doing, and portals ask not to be told of it.
    const isPlaying = isAtTable && pace.holds.get().every((hold) => hold === 'hidden');
    if (isPlaying !== wasPlaying) host.setPlaying(isPlaying);
    wasPlaying = isPlaying;

    if (!isAtTable) reportIfOver();
    unreported = isAtTable ? session : null;
  }

  app.subscribe(follow);
  window.addEventListener('pagehide', reportIfOver);
  // Waits out the click, so that leaving by the pause dialog is not reported as a moment of play.
  pace.holds.watch(() => queueMicrotask(() => follow(app.getSnapshot())));
  follow(app.getSnapshot());
}
