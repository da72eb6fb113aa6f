import { type Backend, KEY_PREFIX } from './backend.ts';
import { allEntries, importEntries } from './backup.ts';
import { describeImport } from './import-notice.ts';
import { SEAT_KEY_FOLDER } from './seat-keys.ts';
import type { GameStorage } from './storage.ts';

/**
 * Saves in a portal's store from now on. What was saved in the browser while that store was out of reach is merged
 * into it. An entry leaves the browser only once the store has it.
 */
export function moveSavesTo(storage: GameStorage, backend: Backend): void {
  const [browser, entries] = [storage.backend, allEntries(storage)];
  storage.backend = backend;
  const seatKeys = entries.filter(([key]) => key.startsWith(SEAT_KEY_FOLDER));
  // The token that this browser sat down with outranks any that the store has for the same table.
  const seatKeysNotKept = seatKeys.filter(([key, text]) => !storage.write(key, text)).map(([key]) => key);
  const report = importEntries(storage, entries);
  const notKept = [...seatKeysNotKept, ...Object.values(report.notKept).flat()];
  if (notKept.length + report.dropped > 0) storage.notices.notify('moved', () => describeImport(report));
  for (const [key] of entries) if (!notKept.includes(key)) browser.removeItem(KEY_PREFIX + key);
}
