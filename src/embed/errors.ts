/** Whether the innermost frame with an address is under `folder`. An extension's or an SDK's error is not ours. */
export function isThrownIn(folder: string, error: unknown, file = ''): boolean {
  const stack = error instanceof Error ? (error.stack ?? '').replace(error.message, '') : '';
  const [innermost = file] = /[a-z-]+:\/\/[^\s)]+/.exec(stack) ?? [];
  return innermost.startsWith(folder);
}

/** Calls back with each uncaught error and unhandled rejection of the game's own code. */
export function watchOwnErrors(listener: (error: unknown) => void): void {
  // All built code lies in one folder; the development server spreads it over the origin.
  const folder = import.meta.env.DEV ? location.origin : import.meta.url.replace(/[^/]*$/, '');
  window.addEventListener('error', ({ error, filename }) => isThrownIn(folder, error, filename) && listener(error));
  window.addEventListener('unhandledrejection', ({ reason }) => isThrownIn(folder, reason) && listener(reason));
}
