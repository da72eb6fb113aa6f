const LONGEST_WAIT_MS = 100;

/** Settles once the next frame is drawn, or soon without one: a hidden page has none, nor has an iframe out of view. */
export function afterFrame(): Promise<void> {
  if (document.hidden) return Promise.resolve();
  return new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, LONGEST_WAIT_MS);
  });
}
