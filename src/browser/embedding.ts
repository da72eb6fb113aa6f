export const isEmbedded = () => window.parent !== window;

let hasBeenPressed = false;

/** Whether a person has pressed anything in the game. Until then, they may only be passing by. */
export const wasPressed = () => hasBeenPressed;

/** Calls back on each real press. These are also the events on which browsers let a page start sound. */
export function watchPresses(listener: () => void, signal?: AbortSignal): void {
  const onPress = ({ isTrusted }: Event) => {
    if (!isTrusted) return;
    hasBeenPressed = true;
    listener();
  };
  // Not `pointerdown`, which also begins a swipe that scrolls the host.
  for (const type of ['pointerup', 'keydown', 'click'])
    window.addEventListener(type, onPress, { capture: true, signal });
}

/** Resolves at the first press, or at once after it. The page calls this as it starts, which begins the listening. */
export function firstPress(): Promise<void> {
  return new Promise((resolve) => {
    if (hasBeenPressed) return resolve();
    const listening = new AbortController();
    watchPresses(() => {
      listening.abort();
      resolve();
    }, listening.signal);
  });
}
