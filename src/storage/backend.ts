/** A portal's origin is shared with other games. */
export const KEY_PREFIX = 'abra-zoo:';

export const SAVE_FOLDER = 'match:';

/** Where the text is kept. Any call may throw. */
export interface Backend extends Pick<Storage, 'getItem' | 'setItem' | 'removeItem'> {
  keys(): string[];
}

// Even touching `localStorage` throws in some embeds, so it is touched only inside a call.
export const browserBackend: Backend = {
  getItem: (key) => localStorage.getItem(key),
  setItem: (key, text) => localStorage.setItem(key, text),
  removeItem: (key) => localStorage.removeItem(key),
  keys: () => Object.keys(localStorage),
};
