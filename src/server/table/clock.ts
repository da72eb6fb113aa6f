/**
 * A table's own time, in milliseconds. It starts from the times in the log and then runs on the monotonic clock, so a
 * step of the machine's clock neither stalls a timer nor fires one.
 */
export class TableClock {
  private offset = -Infinity;

  now(): number {
    return Math.round(performance.now() + this.offset);
  }

  /** It is at least that late. The clock never goes back. */
  reach(time: number): void {
    this.offset = Math.max(this.offset, time - performance.now());
  }
}
