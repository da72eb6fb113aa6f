import { store, until, type Watchable } from '../core/store.ts';

export const SPEEDS = ['slow', 'normal', 'fast', 'instant'] as const;
export type Speed = (typeof SPEEDS)[number];

/** How much longer than normal everything takes. */
export const STRETCH: Readonly<Record<Speed, number>> = { slow: 1.6, normal: 1, fast: 0.5, instant: 0 };

/** Where the match does not wait for its reader, a result stays up this long, at any speed. */
export const GLANCING_MS = 4000;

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
  /** The same for something that has to be read, which no speed makes quicker. */
  waitForReader(milliseconds: number, signal: AbortSignal): Promise<void>;
}

/** Settles after that long, or on abort. */
export function delay(milliseconds: number, signal: AbortSignal): Promise<void> {
  const isDue = store(milliseconds <= 0);
  const timer = setTimeout(() => isDue.set(true), milliseconds);
  return until(isDue, Boolean, signal).finally(() => clearTimeout(timer));
}

export function createPace(speed: () => Speed): Pace {
  const holds = store<readonly Hold[]>([]);
  const isHeld = () => holds.get().length > 0;
  const stretch = () => STRETCH[speed()];
  const released = (signal: AbortSignal) => until(holds, () => !isHeld(), signal);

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
      await delay(milliseconds * stretch(), signal);
      await released(signal);
    },
    async waitForReader(milliseconds, signal) {
      await delay(milliseconds * Math.max(1, stretch()), signal);
      await released(signal);
    },
  };
}
