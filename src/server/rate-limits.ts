import { RateLimiterMemory, type RateLimiterRes } from 'rate-limiter-flexible';
import type { Answer } from '../protocol/messages.ts';
import type { Rate } from '../protocol/refusals.ts';
import type { Limits } from './limits.ts';

const FLOOD = 1.5;

/** Counts in this process alone. Each answer is a refusal, or null. With null for its limits, it allows everything. */
export class RateLimits {
  private readonly limits: Limits | null;
  private readonly limiters = new Map<Rate, RateLimiterMemory>();
  private readonly sockets = new Map<string, number>();

  constructor(limits: Limits | null) {
    this.limits = limits;
  }

  /** Counts one more, and refuses it if it is past the limit. */
  async take(rate: Rate, key: string): Promise<Answer | null> {
    const limiter = this.limiter(rate);
    const used = await limiter?.penalty(key);
    return limiter && used && used.consumedPoints > limiter.points ? refusal(rate, limiter, used) : null;
  }

  /** Refuses if one more would be past the limit. */
  async check(rate: Rate, key: string): Promise<Answer | null> {
    const limiter = this.limiter(rate);
    const used = await limiter?.get(key);
    return limiter && used?.remainingPoints === 0 ? refusal(rate, limiter, used) : null;
  }

  /** Trying the same code again finds out nothing, so it is not counted again. */
  async takeWrongCode(address: string, code: string): Promise<Answer | null> {
    const spent = await this.check('wrongCodes', address);
    if (spent) return spent;
    const tries = await this.limiter('wrongCodes')?.penalty(`${address} ${code}`);
    return tries?.consumedPoints === 1 ? this.take('wrongCodes', address) : null;
  }

  async takeConnection(address: string): Promise<Answer | null> {
    if (this.limits && (this.sockets.get(address) ?? 0) > this.limits.socketsPerAddress) {
      return { refusal: 'too-fast', limit: { rate: 'connections', waitSeconds: this.limits.connections.duration } };
    }
    return this.take('connections', address);
  }

  /** So far past its limit that its connections are not kept even to tell them so. */
  isFlooding(address: string): boolean {
    return this.limits !== null && (this.sockets.get(address) ?? 0) > FLOOD * this.limits.socketsPerAddress;
  }

  countSocket(address: string, change: 1 | -1): void {
    const count = (this.sockets.get(address) ?? 0) + change;
    if (count > 0) this.sockets.set(address, count);
    else this.sockets.delete(address);
  }

  private limiter(rate: Rate): RateLimiterMemory | null {
    if (!this.limits) return null;
    const limiter = this.limiters.get(rate) ?? new RateLimiterMemory(this.limits[rate]);
    this.limiters.set(rate, limiter);
    return limiter;
  }
}

/** A timer lifts the limit, but the time left is read from the machine's clock, which may have been stepped. */
function refusal(rate: Rate, { duration }: RateLimiterMemory, { msBeforeNext }: RateLimiterRes): Answer {
  const waitSeconds = msBeforeNext > 0 ? Math.min(duration, Math.ceil(msBeforeNext / 1000)) : duration;
  return { refusal: 'too-fast', limit: { rate, waitSeconds } };
}
