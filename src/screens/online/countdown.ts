import { useEffect, useReducer } from 'preact/hooks';

/** The whole seconds until a time, rendering again as each passes. Null for no time. */
export function useCountdown(endsAt: number | null | undefined): number | null {
  const [, tick] = useReducer((count: number, _: unknown) => count + 1, 0);
  const left = endsAt == null ? null : Math.max(0, endsAt - Date.now());
  useEffect(() => {
    if (!left) return;
    const timer = setTimeout(tick, left % 1000 || 1000);
    return () => clearTimeout(timer);
  });
  return left === null ? null : Math.ceil(left / 1000);
}
