import { createContext } from 'preact';
import { useContext, useState } from 'preact/hooks';
import { currentScreen, type Navigation, screenIndex } from '../browser/places.ts';
import { useWatch } from './hooks.ts';

export const NavigationContext = createContext<Navigation | null>(null);

export function useNavigation(): Navigation {
  const navigation = useContext(NavigationContext);
  if (!navigation) throw new Error('This is outside the page.');
  return navigation;
}

/** State that stays with the current screen in the tab's history, so that a reload or Back finds it. It must be JSON. */
export function useKept<Value>(key: string, initial: () => Value): [Value, (value: Value) => void] {
  const navigation = useNavigation();
  const [fallback] = useState(initial);
  const kept = currentScreen(useWatch(navigation)).kept ?? {};
  const keep = (value: Value) => navigation.keep(screenIndex(navigation.get()), key, value);
  return [key in kept ? (kept[key] as Value) : fallback, keep];
}
