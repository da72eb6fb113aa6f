/**
 * Shares time out evenly between owners, by start-time fair queuing: a job waits behind those whose owners have had
 * less. So a quick bot goes ahead of slow ones, and an owner that has been idle has saved up nothing.
 */
export class FairQueue<Job extends { readonly owner: object }> {
  /** In order of `start`. */
  private readonly waiting: { readonly job: Job; readonly start: number }[] = [];
  /** When each owner's last job finished, on the queue's own time. */
  private readonly finishes = new WeakMap<object, number>();
  private now = 0;

  get length(): number {
    return this.waiting.length;
  }

  add(job: Job): void {
    const start = Math.max(this.now, this.finishes.get(job.owner) ?? 0);
    this.waiting.splice(this.waiting.findLastIndex((each) => each.start <= start) + 1, 0, { job, start });
  }

  take(): Job | undefined {
    const next = this.waiting.shift();
    if (!next) return undefined;
    this.now = next.start;
    this.finishes.set(next.job.owner, next.start);
    return next.job;
  }

  /** Call it with what a job has cost. */
  charge({ owner }: Job, ms: number): void {
    this.finishes.set(owner, (this.finishes.get(owner) ?? 0) + ms);
  }
}
