import { store, type Watchable } from '../core/store.ts';
import { siteAddress } from './site-address.ts';

/** Why a portal opened the page: to join a friend's table, whose code is still unchecked, or to open one at once. */
export type Arrival = { readonly kind: 'invited'; readonly code: string } | { readonly kind: 'hosting' };

/** How people are brought to an online table. No call throws. */
export interface Invitations {
  /** Null on an ordinary visit. It waits for a portal's SDK, which may never start, so nothing else may wait for it. */
  arrival(): Promise<Arrival | null>;
  /** Null where only the code can be passed on. */
  linkTo(code: string): Promise<string | null>;
  /** Shows the portal's own invite button for this table. Null hides it, once nobody more can join. */
  setJoinable(code: string | null): void;
  /** Whether the portal forbids players to send each other anything. */
  readonly isChatDisabled: Watchable<boolean>;
}

export const tableLink = (site: string, code: string): string => `${site}#table=${code}`;

/** Without a portal, an invitation is the game's own address. */
export const plainInvitations: Invitations = {
  arrival: async () => null,
  async linkTo(code) {
    const site = siteAddress();
    return site && tableLink(site, code);
  },
  setJoinable() {},
  isChatDisabled: store(false),
};
