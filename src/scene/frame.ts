import { onFontChanged } from '../browser/fonts.ts';
import { store, type Watchable } from '../core/store.ts';
import type { Frame } from './layout.ts';

const HIGHEST_RATIO = 3;

/** Follows the size of the page and of an element that CSS keeps clear of notches. */
export function watchFrame(page: HTMLElement, safeArea: HTMLElement): Watchable<Frame> {
  const measure = (): Frame => {
    const { x, y, width, height } = safeArea.getBoundingClientRect();
    return {
      // A hidden iframe has no size, and a canvas cannot have none.
      width: Math.max(2, page.clientWidth),
      height: Math.max(2, page.clientHeight),
      ratio: Math.min(HIGHEST_RATIO, window.devicePixelRatio),
      safe: { x, y, width, height },
    };
  };
  const frame = store(measure());
  const update = () => {
    const measured = measure();
    if (JSON.stringify(measured) !== JSON.stringify(frame.get())) frame.set(measured);
  };
  const watchRatio = () => {
    update();
    matchMedia(`(resolution: ${window.devicePixelRatio}dppx)`).addEventListener('change', watchRatio, { once: true });
  };
  new ResizeObserver(update).observe(safeArea);
  watchRatio();
  // Cards keep the font that they were painted in, and a new frame has them all painted again.
  onFontChanged(() => frame.set(measure()));
  return frame;
}
