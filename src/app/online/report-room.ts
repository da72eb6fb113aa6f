import type { Invitations } from '../../browser/invitations.ts';
import { hasFreeSeat } from './free-seat.ts';
import type { OpenTable } from './online-table.ts';

/** Tells a portal which table the player is at, through lobbies, matches and reviews, and whether a friend can join. */
export function reportRoom({ code, client, signal }: OpenTable, invitations: Invitations): void {
  let wasJoinable: boolean | undefined;
  const unwatch = client.table.watch((table) => {
    if (!table) return;
    const isJoinable = hasFreeSeat(table) && !table.isLocked && table.kind !== 'public';
    if (isJoinable !== wasJoinable) invitations.setRoom({ code, isJoinable });
    wasJoinable = isJoinable;
  });
  signal.addEventListener('abort', () => {
    unwatch();
    if (wasJoinable !== undefined) invitations.setRoom(null);
  });
}
