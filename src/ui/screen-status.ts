import { useLayoutEffect } from 'preact/hooks';
import { store } from '../core/store.ts';

/** The `data-status` of the screen that is up, where that is not simply part of the menu. */
export const screenStatus = store<string | null>(null);

export function useScreenStatus(status: string | null): void {
  useLayoutEffect(() => {
    screenStatus.set(status);
    return () => screenStatus.set(null);
  }, [status]);
}
