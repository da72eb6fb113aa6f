export const isEmbedded = () => window.parent !== window;

/** Resolves when a person first presses anything in the game. Until then, they may only be passing by. */
export function firstPress(): Promise<void> {
  return new Promise((resolve) => {
    const listening = new AbortController();
    const onPress = ({ isTrusted }: Event) => {
      if (!isTrusted) return;
      listening.abort();
      resolve();
    };
    // Not `pointerdown`, which also begins a swipe that scrolls the host.
    for (const type of ['pointerup', 'keydown', 'click']) {
      window.addEventListener(type, onPress, { capture: true, signal: listening.signal });
    }
  });
}
