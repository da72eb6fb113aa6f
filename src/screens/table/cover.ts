import { useLayoutEffect } from 'preact/hooks';
import type { Services } from '../../app/load-game.ts';
import type { Session } from '../../app/run-table.ts';
import { panelsIn } from '../../browser/places.ts';

/** Lowers the curtain whenever the device may change hands: at a pause, in a hidden tab, or on the host's word. */
export function useCoverWhenAway({ send }: Session, { pace, navigation }: Services): void {
  useLayoutEffect(
    () =>
      pace.holds.watch((holds) => {
        // The log is opened to be read beside one's own cards.
        const isAway = holds.some((hold) => hold !== 'dialog' || panelsIn(navigation.get())[0]?.name !== 'log');
        if (isAway) send({ type: 'COVER' });
      }),
    [send],
  );
}
