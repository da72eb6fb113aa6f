import { store, type Watchable } from '../core/store.ts';
import { siteAddress } from './site-address.ts';

/**
 * Where a portal sends the player: to a friend's table, whose code is still unchecked, or to open one at once.
 * `accepted` is an invitation that the player took up while the game was open. The others come with the page.
 */
export type Arrival =
  | { readonly kind: 'linked' | 'accepted'; readonly code: string; readonly isInvited: boolean }
  | { readonly kind: 'hosting' };

/** The online table that the player is at, as a portal shows it to their friends. */
export interface PortalRoom {
  readonly code: string;
  readonly isJoinable: boolean;
}

/** How people are brought to an online table. No call throws. */
export interface Invitations {
  /** Never calls back on an ordinary visit. A portal's SDK may start late or never, so nothing may wait for it. */
  watchArrivals(listener: (arrival: Arrival) => void): void;
  /** Null where only the code can be passed on. An invitation is sent to a friend, and any other link is scanned. */
  linkTo(code: string, isInvitation: boolean): Promise<string | null>;
  /** Null once the player has left. */
  setRoom(room: PortalRoom | null): void;
  /** Whether the portal forbids players to send each other anything. */
  readonly isChatDisabled: Watchable<boolean>;
}

/** The query option that tells a link which was sent from a code that was scanned in the room. */
export const INVITED = 'invited';

export const tableLink = (site: string, code: string, isInvitation = false): string =>
  `${site}${isInvitation ? `${site.includes('?') ? '&' : '?'}${INVITED}=1` : ''}#table=${code}`;

/** Without a portal, an invitation is the game's own address. */
export const plainInvitations: Invitations = {
  watchArrivals() {},
  async linkTo(code, isInvitation) {
    const site = siteAddress();
    return site && tableLink(site, code, isInvitation);
  },
  setRoom() {},
  isChatDisabled: store(false),
};
