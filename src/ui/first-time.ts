import { useEffect } from 'preact/hooks';
import type { GameId } from '../core/rules.ts';
import { useSettings, useStorage } from './storage.ts';

/** The first of these that has never been explained on this device. It counts as explained once it leaves the list. */
export function useFirstTime<Topic extends string>(game: GameId, topics: readonly Topic[]): Topic | undefined {
  const storage = useStorage();
  const { explained } = useSettings();
  const topic = topics.find((each) => !explained.includes(`${game}:${each}`));
  useEffect(() => {
    if (!topic) return undefined;
    return () => storage.settings.change({ explained: [...storage.settings.get().explained, `${game}:${topic}`] });
  }, [topic]);
  return topic;
}
