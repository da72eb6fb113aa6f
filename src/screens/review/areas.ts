import type { Watchable } from '../../core/store.ts';
import type { Rect } from '../../scene/geometry.ts';
import type { Frame } from '../../scene/layout.ts';
import { BAR_HEIGHT } from './replay-bar.tsx';

/** The smallest screen that holds a summary beside a table whose text can still be read. */
const [LEAST_WIDTH, LEAST_HEIGHT] = [1000, 420];

/** Where the summary goes beside the table, or null if it must have a screen of its own. */
export function summaryArea({ safe }: Frame): Rect | null {
  if (safe.width < LEAST_WIDTH || safe.height < LEAST_HEIGHT) return null;
  const width = Math.max(340, Math.round(safe.width / 4));
  return { ...safe, x: safe.x + safe.width - width, width };
}

/** The same frame, with the replay's bar and any summary taken off its safe area. */
export function tableFrame(frame: Watchable<Frame>, hasSummary: boolean): Watchable<Frame> {
  function reduce(whole: Frame): Frame {
    const { safe } = whole;
    const width = safe.width - ((hasSummary && summaryArea(whole)?.width) || 0);
    return { ...whole, safe: { ...safe, width, height: safe.height - BAR_HEIGHT } };
  }
  let [whole, reduced] = [frame.get(), reduce(frame.get())];
  function get(): Frame {
    if (whole !== frame.get()) [whole, reduced] = [frame.get(), reduce(frame.get())];
    return reduced;
  }
  return { get, watch: (listener) => frame.watch(() => listener(get())) };
}
