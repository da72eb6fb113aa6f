import type { Role } from '../protocol/table.ts';
import { TableClient } from './client.ts';

/** Opens a table from a page, which checks its socket at once when it is seen again or its network changes. */
export function openTable(server: string, code: string, token?: string, role?: Role): TableClient {
  const client = new TableClient(server, code, token, role);
  const closed = new AbortController();
  const wake = () => document.hidden || client.wake();
  document.addEventListener('visibilitychange', wake, { signal: closed.signal });
  for (const type of ['online', 'offline'])
    window.addEventListener(type, () => client.wake(), { signal: closed.signal });
  client.status.watch(({ state }) => state === 'failed' && closed.abort());
  return client;
}
