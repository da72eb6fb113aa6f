import type { IncomingMessage } from 'node:http';
import { isIPv6 } from 'node:net';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { range } from '../core/lists.ts';
import type { Limits } from './limits.ts';

type Rate = 'connections' | 'newTables' | 'wrongCodes' | 'requests' | 'reactions';

/** One home or phone has a whole /64 of IPv6 addresses. */
function networkOf(address: string): string {
  if (!isIPv6(address) || address.includes('.')) return address.replace(/^::ffff:/i, '');
  const [head = [], tail = []] = address.split('::').map((half) => half.split(':').filter(Boolean));
  const groups = [...head, ...range(8 - head.length - tail.length).map(() => '0'), ...tail];
  return groups
    .slice(0, 4)
    .map((group) => Number.parseInt(group, 16))
    .join(':');
}

/** A proxy adds the address that it saw to the end of the header. Anything before that is the client's own word. */
export function addressOf({ headers, socket }: IncomingMessage, trustProxy: boolean): string {
  const forwarded = trustProxy ? headers['x-forwarded-for']?.toString().split(',').at(-1)?.trim() : undefined;
  return networkOf(forwarded || (socket.remoteAddress ?? ''));
}

/** Counts in this process alone. With null for its limits, it allows everything. */
export class RateLimits {
  private readonly limits: Limits | null;
  private readonly limiters = new Map<Rate, RateLimiterMemory>();
  private readonly sockets = new Map<string, number>();

  constructor(limits: Limits | null) {
    this.limits = limits;
  }

  /** Counts one more, and says whether that is within the limit. */
  async take(rate: Rate, key: string): Promise<boolean> {
    if (!this.limits) return true;
    return (await this.limiter(rate, this.limits).penalty(key)).consumedPoints <= this.limits[rate].points;
  }

  async isSpent(rate: Rate, key: string): Promise<boolean> {
    return this.limits !== null && (await this.limiter(rate, this.limits).get(key))?.remainingPoints === 0;
  }

  hasRoomForSocket(address: string): boolean {
    return !this.limits || (this.sockets.get(address) ?? 0) < this.limits.socketsPerAddress;
  }

  countSocket(address: string, change: 1 | -1): void {
    const count = (this.sockets.get(address) ?? 0) + change;
    if (count > 0) this.sockets.set(address, count);
    else this.sockets.delete(address);
  }

  private limiter(rate: Rate, limits: Limits): RateLimiterMemory {
    const limiter = this.limiters.get(rate) ?? new RateLimiterMemory(limits[rate]);
    this.limiters.set(rate, limiter);
    return limiter;
  }
}
