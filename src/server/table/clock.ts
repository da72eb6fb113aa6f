/** Time servers make smaller corrections gradually. */
const STEP_MS = 2000;

const machineOffset = () => Date.now() - performance.now();

/**
 * A table's own time, in milliseconds. It starts from the times in the log and then runs on the monotonic clock, so a
 * step of the machine's clock neither stalls a timer nor fires one.
 */
export class TableClock {
  private offset = -Infinity;
  private lastMachineOffset = machineOffset();

  now(): number {
    return Math.round(performance.now() + this.offset);
  }

  /** It is at least that late. The clock never goes back. */
  reach(time: number): void {
    this.offset = Math.max(this.offset, time - performance.now());
    this.lastMachineOffset = machineOffset();
  }

  /** Since the last `reach`. */
  get hasMachineClockStepped(): boolean {
    return Math.abs(machineOffset() - this.lastMachineOffset) > STEP_MS;
  }
}
