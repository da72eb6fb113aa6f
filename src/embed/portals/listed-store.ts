import { type Backend, KEY_PREFIX } from '../../storage/backend.ts';

export type UnlistedStore = Omit<Backend, 'keys'>;

const LIST_KEY = `${KEY_PREFIX}keys`;

/** For a store that cannot list its keys: keeps the list under a key of its own, one to a line. */
export function withKeyList(store: UnlistedStore): Backend {
  const listed = () => store.getItem(LIST_KEY)?.split('\n') ?? [];
  // The list is written first and trimmed last, so a failure between the two steps never hides a save.
  const keys = () => listed().filter((key) => store.getItem(key) !== null);
  return {
    keys,
    getItem: (key) => store.getItem(key),
    setItem(key, text) {
      if (!listed().includes(key)) store.setItem(LIST_KEY, [...keys(), key].join('\n'));
      store.setItem(key, text);
    },
    removeItem(key) {
      store.removeItem(key);
      store.setItem(LIST_KEY, keys().join('\n'));
    },
  };
}
