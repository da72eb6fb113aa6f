import { handText } from '../../../generated/text/hand.ts';
import { dismiss, notify } from '../../browser/notices.ts';
import type { RemoteMatch } from '../../online/remote-match.ts';
import { expectLateTap } from '../../ui/tap-guard.ts';
import type { OpenTable } from './online-table.ts';

const NOTICE = 'layout';
const NOTICE_MS = 6000;

/**
 * Call it as a match starts to load, in the layout that is due then. What it gives back has the match opened again
 * once another is due, with a word on why unless the player chose it. A move that could still be undone is not made.
 */
export function switchLayout({ client, layout }: OpenTable, match: RemoteMatch) {
  const [loadedAs, chosen] = [layout.get(), client.requests.role];
  return (reopen: () => void): (() => void) => {
    function check(): void {
      if (layout.get() === loadedAs || match.view.toAct === null || client.table.get()?.me == null) return;
      if (client.requests.role === chosen) {
        notify(NOTICE, () => handText()[loadedAs === 'hand' ? 'stageGone' : 'stageHere']);
        setTimeout(dismiss, NOTICE_MS, NOTICE);
      } else dismiss(NOTICE);
      expectLateTap();
      reopen();
    }
    check();
    return layout.watch(check);
  };
}
