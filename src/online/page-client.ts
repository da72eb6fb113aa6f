import { TableClient } from './client.ts';

/** Opens a table from a page, which reconnects at once when it is seen again or its network returns. */
export function openTable(server: string, code: string, token?: string): TableClient {
  const client = new TableClient(server, code, token);
  const closed = new AbortController();
  const wake = () => document.hidden || client.wake();
  document.addEventListener('visibilitychange', wake, { signal: closed.signal });
  window.addEventListener('online', () => client.wake(), { signal: closed.signal });
  client.status.watch(({ state }) => state === 'failed' && closed.abort());
  return client;
}
