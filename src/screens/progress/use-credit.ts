import { useEffect, useState } from 'preact/hooks';
import { appraiseMatch } from '../../app/progress/appraise.ts';
import { creditMatch } from '../../app/progress/credit.ts';
import type { Save } from '../../storage/saves.ts';
import { useStorage } from '../../ui/storage.ts';

/** Has a finished match credited, and then appraised. True once its stars and trophies are stored. */
export function useCredit(save: Save): boolean {
  const storage = useStorage();
  const [isCredited, setCredited] = useState(false);
  useEffect(() => {
    creditMatch(storage, save)
      .finally(() => setCredited(true))
      .then(() => appraiseMatch(storage, save))
      // What cannot be fetched now is made up for when the statistics open.
      .catch(() => {});
  }, [save.id]);
  return isCredited;
}
