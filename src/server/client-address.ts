import type { IncomingMessage } from 'node:http';
import ipaddr from 'ipaddr.js';
import type { Log } from './log.ts';

/** As in `192.0.2.1:5000` and `[2001:db8::1]:5000`, which some proxies write. */
const WITH_PORT = /^(?:\[(.+)\]|([\d.]+))(?::\d+)?$/;

/** One home or phone has a whole /64 of IPv6 addresses. Null if it is no address. */
function networkOf(written: string): string | null {
  const bare = written.trim().replace(WITH_PORT, '$1$2');
  if (!ipaddr.isValid(bare)) return null;
  const address = ipaddr.process(bare);
  return 'parts' in address ? address.parts.slice(0, 4).join(':') : address.toString();
}

/**
 * What the rate limits count a client as. Each proxy adds the address that it saw to the end of `X-Forwarded-For`, so
 * anything before the trusted ones' is the client's own word.
 */
export function addressReader(trustedProxies: number, log: Log): (request: IncomingMessage) => string {
  let hasWarned = false;
  return ({ headers, socket }) => {
    const forwarded = headers['x-forwarded-for']?.toString().split(',') ?? [];
    if (forwarded.length > trustedProxies && !hasWarned) {
      hasWarned = true;
      log.warn(
        { proxies: forwarded.length, trustedProxies },
        `A request says that it came through more proxies than are trusted. If they are all yours, every player counts as one address until you use --trust-proxy=${forwarded.length}.`,
      );
    }
    const claimed = trustedProxies > 0 ? forwarded.slice(-trustedProxies)[0] : undefined;
    return (claimed ? networkOf(claimed) : null) ?? networkOf(socket.remoteAddress ?? '') ?? '';
  };
}
