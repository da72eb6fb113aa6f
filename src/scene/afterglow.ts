import { clamp } from '../art/maths.ts';

const AFTERGLOW_MS = 1800;
/** A table that has been still for longer than a bot thinks is waiting for a person. */
const WAITING_MS = 250;

/** The scenery lives on for a while after anything happens, slowing to a stop. Then nothing is drawn at all. */
export class Afterglow {
  /** The scenery's time, in seconds. */
  clock = 0;
  private left = 0;

  get isWaiting(): boolean {
    return this.left < AFTERGLOW_MS - WAITING_MS;
  }

  get isOver(): boolean {
    return this.left <= 0;
  }

  renew(): void {
    this.left = AFTERGLOW_MS;
  }

  advance(milliseconds: number, isBusy: boolean, isClockStopped: boolean): void {
    this.left = isBusy ? AFTERGLOW_MS : this.left - milliseconds;
    if (!isClockStopped) this.clock += (milliseconds / 1000) * clamp((2 * this.left) / AFTERGLOW_MS, 0, 1);
  }
}
