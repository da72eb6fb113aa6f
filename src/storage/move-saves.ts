import { exportAll, importAll } from './backup.ts';
import { type Backend, KEY_PREFIX, replaceBackend, storage } from './storage.ts';

/**
 * Saves in a portal's store from now on. What was saved in the browser while that store was out of reach is merged
 * into it, and leaves the browser only if all of it was kept.
 */
export function moveSavesTo(backend: Backend): void {
  const [keys, backup] = [storage.keys(''), exportAll()];
  replaceBackend(backend);
  importAll(JSON.parse(backup));
  if (!storage.hasUnsaved()) for (const key of keys) localStorage.removeItem(KEY_PREFIX + key);
}
