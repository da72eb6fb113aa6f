import { createNotices } from '../../src/browser/notices.ts';
import { GameStorage } from '../../src/storage/storage.ts';

/** The storage of a newly opened tab, in a browser that holds `items` and at most `limits.quota` characters. */
export function openTab(items = {}, limits = {}) {
  const methods = {
    keys: () => Object.keys(items),
    getItem: (key) => (Object.hasOwn(items, key) ? items[key] : null),
    removeItem: (key) => delete items[key],
    setItem(key, text) {
      if (Object.values({ ...items, [key]: text }).join('').length > limits.quota)
        throw new Error('QuotaExceededError');
      items[key] = text;
    },
  };
  const backend = new Proxy(methods, {
    get(_, name) {
      if (limits.denied) throw new Error('SecurityError');
      return methods[name];
    },
  });
  return new GameStorage(backend, createNotices());
}

/** What that tab's storage has told the player. */
export const said = (storage) => storage.notices.get().map(({ text }) => text());
