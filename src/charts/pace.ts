import { store, type Watchable } from '../core/store.ts';

export const SPEEDS = ['slow', 'normal', 'fast', 'instant'] as const;
export type Speed = (typeof SPEEDS)[number];

/** How much longer than normal everything takes. */
export const STRETCH: Readonly<Record<Speed, number>> = { slow: 1.6, normal: 1, fast: 0.5, instant: 0 };

export type Hold = 'dialog' | 'hidden' | 'host' | 'ad';

/** The one clock of a match: its speed, and whatever is holding it still. */
export interface Pace {
  stretch(): number;
  readonly holds: Watchable<readonly Hold[]>;
  isHeld(): boolean;
  setHold(hold: Hold, held: boolean): void;
  /** Settles once nothing holds the match, or on abort. */
  released(signal: AbortSignal): Promise<void>;
  /** Waits that long at normal speed, and then until released. */
  wait(milliseconds: number, signal: AbortSignal): Promise<void>;
}

/** Runs `start` and settles when it calls back or the signal aborts, cleaning up either way. */
function until(signal: AbortSignal, start: (done: () => void) => () => void): Promise<void> {
  return new Promise((resolve) => {
    if (signal.aborted) return resolve();
    const finish = () => {
      stop();
      signal.removeEventListener('abort', finish);
      resolve();
    };
    const stop = start(finish);
    signal.addEventListener('abort', finish);
  });
}

export function createPace(speed: () => Speed): Pace {
  const holds = store<readonly Hold[]>([]);
  const isHeld = () => holds.get().length > 0;
  const stretch = () => STRETCH[speed()];

  async function released(signal: AbortSignal): Promise<void> {
    if (isHeld()) await until(signal, (done) => holds.watch(() => isHeld() || done()));
  }

  return {
    stretch,
    holds,
    isHeld,
    released,
    setHold(hold, held) {
      if (holds.get().includes(hold) === held) return;
      holds.set(held ? [...holds.get(), hold] : holds.get().filter((other) => other !== hold));
    },
    async wait(milliseconds, signal) {
      const delay = milliseconds * stretch();
      if (delay > 0) {
        await until(signal, (done) => {
          const timer = setTimeout(done, delay);
          return () => clearTimeout(timer);
        });
      }
      await released(signal);
    },
  };
}
