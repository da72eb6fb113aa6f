import { useLayoutEffect, useRef } from 'preact/hooks';

/** Gives an ancestor that attribute while the ref's element is on the page. The oldest browsers lack CSS's `:has`. */
export function useMarkAncestor<Marker extends HTMLElement>(selector: string, attribute: `data-${string}`) {
  const marker = useRef<Marker>(null);
  useLayoutEffect(() => {
    const ancestor = marker.current?.closest(selector);
    ancestor?.setAttribute(attribute, '');
    return () => ancestor?.removeAttribute(attribute);
  }, []);
  return marker;
}
