import { useEffect, useState } from 'preact/hooks';
import type { TableClient } from '../../online/client.ts';
import { useWatch } from '../../ui/hooks.ts';
import { RESULTS_MS } from '../stage/times.ts';

/** For the stage to put the standings up. */
const HEAD_START_MS = 1500;

/** Whether a hand must still keep the cup back, so that it neither names the champion first nor hurries the room on. */
export function useWaitForStage(client: TableClient): boolean {
  const [isShown, setShown] = useState(false);
  useEffect(() => {
    const timer = setTimeout(setShown, RESULTS_MS + HEAD_START_MS, true);
    return () => clearTimeout(timer);
  }, []);
  const table = useWatch(client.table);
  // By its role, since the phone of someone who has sat out shows the whole table.
  return client.requests.role === 'hand' && table?.hasStage === true && table.phase === 'over' && !isShown;
}
