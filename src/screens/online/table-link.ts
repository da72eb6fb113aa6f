import { useCallback } from 'preact/hooks';
import { type Invitations, tableLink } from '../../browser/invitations.ts';
import { addressForPhones } from '../../online/server-address.ts';
import { useLoaded } from '../../ui/hooks.ts';

/** Only this computer can open such a link. */
export const isLoopback = (link: string) => /^(localhost|127(\.\d+){3}|\[::1\])$/.test(new URL(link).hostname);

/** The link that brings a phone to a table. Null until it is known, and where only the code can be passed on. */
export function useTableLink(code: string, invitations: Invitations, isInvitation = false): string | null {
  const loaded = useLoaded(
    useCallback(async () => {
      const site = addressForPhones();
      return site ? tableLink(site, code, isInvitation) : invitations.linkTo(code, isInvitation);
    }, [code]),
  );
  return typeof loaded === 'object' ? loaded.value : null;
}
