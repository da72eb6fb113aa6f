import { useLayoutEffect } from 'preact/hooks';
import { store, type Watchable } from '../core/store.ts';

const current = store<string | null>(null);

/** The `data-status` of the screen that is up, where that is not simply part of the menu. */
export const screenStatus: Watchable<string | null> = current;

/** Gives back a setter, for a change that must show within a click, which is before the next render. */
export function useScreenStatus(status: string | null): (next: string) => void {
  useLayoutEffect(() => {
    current.set(status);
    return () => current.set(null);
  }, [status]);
  return current.set;
}
