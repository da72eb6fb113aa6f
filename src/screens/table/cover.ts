import { useLayoutEffect } from 'preact/hooks';
import type { Session } from '../../app/session.ts';
import type { Pace } from '../../charts/pace.ts';
import { panels } from '../../ui/panels.ts';

/** Lowers the curtain whenever the device may change hands: at a pause, in a hidden tab, or on the host's word. */
export function useCoverWhenAway({ send }: Session, pace: Pace): void {
  useLayoutEffect(
    () =>
      pace.holds.watch((holds) => {
        // The log is opened to be read beside one's own cards.
        const isAway = holds.some((hold) => hold !== 'dialog' || panels.get()[0]?.name !== 'log');
        if (isAway) send({ type: 'COVER' });
      }),
    [send],
  );
}
