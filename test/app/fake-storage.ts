import { vi } from 'vitest';

/** A fresh visit: the platform's modules loaded anew, over a `localStorage` that holds `items` and at most `limits.quota` characters. */
export async function visit(items = {}, limits = {}) {
  const methods = {
    getItem: (key) => (Object.hasOwn(items, key) ? items[key] : null),
    removeItem: (key) => delete items[key],
    setItem(key, text) {
      if (Object.values({ ...items, [key]: text }).join('').length > limits.quota)
        throw new Error('QuotaExceededError');
      items[key] = text;
    },
  };
  const backend = new Proxy(items, {
    get(_, name) {
      if (limits.denied) throw new Error('SecurityError');
      return methods[name];
    },
  });
  vi.stubGlobal('localStorage', backend);
  vi.resetModules();
  await import('../text/setup.ts');
  const { notices } = await import('../../src/browser/notices.ts');
  return {
    ...(await import('../../src/storage/saves.ts')),
    ...(await import('../../src/storage/settings.ts')),
    ...(await import('../../src/storage/last-tables.ts')),
    said: () => notices.get().map(({ text }) => text()),
  };
}
