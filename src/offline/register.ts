import type { App } from '../app/chart.ts';
import { firstPress, isEmbedded } from '../browser/embedding.ts';
import { language } from '../text/language.ts';
import { askToKeepSaves } from './persistence.ts';

/** The copy waits for a pause this long, so that it does not slow the download of a first match. */
const LULL_MS = 2500;

/** Whether the page may still be fetching what the player's next move needs. */
function isFetching(app: App): boolean {
  const page = app.getSnapshot();
  const activity = page.context.session?.status.get().activity;
  const isLoading = page.hasTag('loading') || page.matches({ screen: { replay: 'loading' } });
  return (
    isLoading || activity === 'busy' || activity === 'submitting' || activity === 'showing' || activity === 'thinking'
  );
}

/** Both addresses name the language. The worker keeps only that one's files, and runs again if it changes. */
async function register(): Promise<void> {
  document.querySelector('link[rel="manifest"]')?.setAttribute('href', `manifest.${language.get()}.webmanifest`);
  try {
    await navigator.serviceWorker.register(`service-worker.js?lang=${language.get()}`);
  } catch {
    // Plain HTTP, a private window or a sandbox: the game then needs the network, and nothing else changes.
  }
}

/** Keeps a copy of the game for playing offline, once it can be played. A portal's build has no worker to register. */
export async function keepOffline(app: App, stageLoaded: Promise<unknown>): Promise<void> {
  if (import.meta.env.MODE !== 'production') return;
  askToKeepSaves(app);
  await Promise.all([stageLoaded, isEmbedded() && firstPress()]);
  do await new Promise((resolve) => setTimeout(resolve, LULL_MS));
  while (isFetching(app));
  register();
  language.watch(register);
}
