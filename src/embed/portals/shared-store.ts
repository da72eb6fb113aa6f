import type { Backend } from '../../storage/backend.ts';

/** `text` is null for a key that was removed. */
interface Change {
  readonly key: string;
  readonly text: string | null;
}

/**
 * For a store that reads everything once and rewrites everything on each change, so that a second tab would undo the
 * first one's changes. Each change is repeated in the other tabs' copies, and reported there as `localStorage` would.
 */
export function sharedAmongTabs(store: Backend): Backend {
  const tabs = new BroadcastChannel('abra-zoo:saves');
  const apply = ({ key, text }: Change) => (text === null ? store.removeItem(key) : store.setItem(key, text));
  const change = (made: Change) => {
    apply(made);
    tabs.postMessage(made);
  };
  tabs.onmessage = ({ data }: MessageEvent<Change>) => {
    apply(data);
    window.dispatchEvent(new StorageEvent('storage', { key: data.key }));
  };
  return {
    ...store,
    setItem: (key, text) => change({ key, text }),
    removeItem: (key) => change({ key, text: null }),
  };
}
