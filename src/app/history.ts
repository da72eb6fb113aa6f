import { withoutDestination } from './address.ts';

function replace(state: unknown, url?: string): void {
  try {
    history.replaceState(state, '', url);
  } catch {
    // Some sandboxes forbid it. A reload then starts from the address.
  }
}

/** The tab's match lives in its history entry, which a reload keeps and another tab does not share. */
export const tab = {
  matchId(): string | null {
    const id: unknown = history.state?.match;
    return typeof id === 'string' ? id : null;
  },
  rememberMatch: (id: string) => replace({ match: id }),
  forgetDestination: () => replace(null, withoutDestination(new URL(location.href))),
};
