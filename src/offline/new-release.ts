import type { GameStorage } from '../storage/storage.ts';

async function isSuperseded(): Promise<boolean> {
  const entry = document.querySelector('script[type="module"][src*="assets/"]')?.getAttribute('src');
  const response = await fetch(location.pathname, { cache: 'no-cache' });
  const html = await response.text();
  return response.ok && html.includes('assets/') && typeof entry === 'string' && !html.includes(entry);
}

/**
 * A part of the game that this page has not fetched or kept is gone once the site has been replaced. The page then
 * loads the new release, which finds the same place, unless that would lose something that is not stored.
 */
export function reloadIfSuperseded(storage: GameStorage): void {
  addEventListener('vite:preloadError', async () => {
    if (!storage.hasUnsaved() && (await isSuperseded().catch(() => false))) location.reload();
  });
}
