import type { App } from '../app/chart.ts';

/**
 * Asks the browser not to clear the saves when space or time runs out. Firefox puts the question to the player, so it
 * waits until there is a result to keep.
 */
export function askToKeepSaves(app: App): void {
  const watching = app.subscribe((page) => {
    if (!page.hasTag('results')) return;
    watching.unsubscribe();
    // Plain HTTP has no `navigator.storage`, and a refusal changes nothing.
    navigator.storage?.persist?.().catch(() => {});
  });
}
