import { useEffect } from 'preact/hooks';
import type { GameId } from '../core/rules.ts';
import { changeSettings, settings } from '../storage/settings.ts';
import { useWatch } from './hooks.ts';

/** The first of these that has never been explained on this device. It counts as explained once it leaves the list. */
export function useFirstTime<Topic extends string>(game: GameId, topics: readonly Topic[]): Topic | undefined {
  const { explained } = useWatch(settings);
  const topic = topics.find((each) => !explained.includes(`${game}:${each}`));
  useEffect(() => {
    if (!topic) return undefined;
    return () => changeSettings({ explained: [...settings.get().explained, `${game}:${topic}`] });
  }, [topic]);
  return topic;
}
