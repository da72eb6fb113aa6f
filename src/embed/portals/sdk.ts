import { type Arrival, INVITED } from '../../browser/invitations.ts';

/** Resolves whether or not the script arrives. An ad blocker can leave it pending, so nothing waits for it for ever. */
export function loadScript(src: string): Promise<void> {
  return new Promise((resolve) => {
    const script = Object.assign(document.createElement('script'), { src });
    script.onload = script.onerror = () => resolve();
    document.head.append(script);
  });
}

/** Calls an SDK. Whatever it throws or rejects with, the answer is undefined. */
export async function attempt<Answer>(call: () => Answer | Promise<Answer>): Promise<Answer | undefined> {
  try {
    return await call();
  } catch {
    return undefined;
  }
}

/** What a portal's link to a table carries. */
export const linkParameters = (table: string, isInvitation: boolean) => ({
  table,
  ...(isInvitation && { [INVITED]: '1' }),
});

/** Where the link that opened the game leads, if to a table. */
export function linkedArrival(parameter: (name: string) => string | null | undefined): Arrival | null {
  const code = parameter('table');
  return code ? { kind: 'linked', code, isInvited: Boolean(parameter(INVITED)) } : null;
}

export interface Gameplay {
  loaded(): unknown;
  start(): unknown;
  stop(): unknown;
}

/**
 * Keeps an SDK in step with the game, in the order that portals ask for: nothing before it has started or during an
 * ad, the end of loading first, and never the same event twice running. An event that would follow another of its
 * kind within `minGapMs` waits until that time is up.
 */
export function createRelay(minGapMs = 0) {
  const state = { sdk: null as Gameplay | null, isReady: false, isPlaying: false, isInAd: false };
  const told = { isReady: false, isPlaying: false };
  const tooSoon = new Set<'start' | 'stop'>();

  return function relay(change: Partial<typeof state>): void {
    const { sdk, isReady, isPlaying, isInAd } = Object.assign(state, change);
    if (!sdk || !isReady || isInAd) return;
    if (!told.isReady) attempt(sdk.loaded);
    told.isReady = true;

    const event = isPlaying ? 'start' : 'stop';
    if (told.isPlaying === isPlaying || tooSoon.has(event)) return;
    attempt(sdk[event]);
    told.isPlaying = isPlaying;
    if (minGapMs === 0) return;
    tooSoon.add(event);
    setTimeout(() => {
      tooSoon.delete(event);
      relay({});
    }, minGapMs);
  };
}
