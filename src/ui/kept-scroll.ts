import { useLayoutEffect, useRef } from 'preact/hooks';
import { useNavigation } from './navigation.ts';

/** For the scrolling part of the dialog or screen on top: Back or a reload finds it where it was scrolled to. */
export function useKeptScroll<Scroller extends HTMLElement>() {
  const navigation = useNavigation();
  const scroller = useRef<Scroller>(null);
  useLayoutEffect(() => {
    const element = scroller.current;
    if (!element) return;
    const index = navigation.get().length - 1;
    const keptTop = () => Number(navigation.get()[index]?.kept?.scroll ?? 0);

    // The contents may arrive later, so the position is set again until it is reached or the player takes over.
    let awaited = keptTop();
    const restore = () => {
      if (awaited > 0) element.scrollTop = awaited;
      if (element.scrollTop >= awaited - 1) awaited = 0;
    };
    const growth = new MutationObserver(restore);
    growth.observe(element, { childList: true, subtree: true });
    queueMicrotask(restore);
    const takeOver = () => {
      awaited = 0;
    };
    const save = () =>
      awaited === 0 && element.scrollTop !== keptTop() && navigation.keep(index, 'scroll', element.scrollTop);

    const listening = new AbortController();
    const options = { capture: true, passive: true, signal: listening.signal };
    for (const type of ['pointerdown', 'wheel', 'keydown']) element.addEventListener(type, takeOver, options);
    // Not on `click`: the render that follows would put a checkbox back before its `change` event.
    for (const type of ['scrollend', 'pointerdown', 'keydown']) element.addEventListener(type, save, options);
    return () => {
      growth.disconnect();
      listening.abort();
    };
  }, []);
  return scroller;
}
