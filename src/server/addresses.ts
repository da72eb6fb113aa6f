import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';

export const isLoopback = (host: string) => /^(?:127\.|localhost\b|\[?::1\b)/i.test(host);

const isEverywhere = (address: string) => address === '0.0.0.0' || address === '::';

const urlOf = (address: string, port: number) => `http://${address.includes(':') ? `[${address}]` : address}:${port}/`;

/** Where this machine's own browser finds the server. */
export const ownUrl = ({ address, port }: AddressInfo) => urlOf(isEverywhere(address) ? '127.0.0.1' : address, port);

/** Where other devices find it, likeliest first: a home network is more often 192.168 than a container's bridge is. */
export function phoneUrls({ address, port }: AddressInfo, interfaces = networkInterfaces): string[] {
  if (isLoopback(address)) return [];
  if (!isEverywhere(address)) return [urlOf(address, port)];
  const rank = (each: string) => ['10.', '192.168.'].findIndex((start) => each.startsWith(start));
  return Object.values(interfaces())
    .flatMap((each) => each ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map((each) => each.address)
    .sort((first, second) => rank(second) - rank(first))
    .map((each) => urlOf(each, port));
}
