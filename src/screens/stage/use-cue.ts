import { useEffect } from 'preact/hooks';
import type { OnlineTable } from '../../app/online/online-table.ts';

/** Reports the cue once it has been painted, and so lets the hands go on. Null while what leads up to it is on. */
export function useCue(online: OnlineTable, cue: string | null): void {
  useEffect(() => {
    if (cue === null) return;
    online.showCue(cue);
    return () => online.showCue(null);
  }, [cue]);
}
