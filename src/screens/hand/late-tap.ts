import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Rect } from '../../scene/geometry.ts';
import { useSettings } from '../../ui/storage.ts';
import { expectLateTap, noteNewControls, wasTouch } from '../../ui/tap-guard.ts';

/** For buttons that go when someone else moves, while a finger may be on its way to them. */
export function useLateTapGuard(area: Rect): void {
  const { speed } = useSettings();
  const onGone = useRef(() => {});
  onGone.current = () => (speed !== 'instant' || wasTouch()) && expectLateTap(area);
  useLayoutEffect(() => {
    noteNewControls();
    return () => onGone.current();
  }, []);
}
