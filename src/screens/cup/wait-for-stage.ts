import { useEffect, useState } from 'preact/hooks';
import type { OnlineTable } from '../../app/online/online-table.ts';
import { useWatch } from '../../ui/hooks.ts';
import { RESULTS_MS } from '../stage/times.ts';

/** For the stage to put the standings up. */
const HEAD_START_MS = 1500;

/** Whether a hand must still keep the cup back, so that it neither names the champion first nor hurries the room on. */
export function useWaitForStage({ layout }: OnlineTable): boolean {
  const [isShown, setShown] = useState(false);
  useEffect(() => {
    const timer = setTimeout(setShown, RESULTS_MS + HEAD_START_MS, true);
    return () => clearTimeout(timer);
  }, []);
  return useWatch(layout) === 'hand' && !isShown;
}
