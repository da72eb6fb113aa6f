import { getHeapStatistics } from 'node:v8';

// The heap's own count includes garbage, so what is held is reckoned. `npm run bench -- capacity` checks the reckoning.

/** For the code, a page of a log, and room to collect garbage in. */
const RESERVED_BYTES = 96e6;
const TABLE_BYTES = 30_000;
const SOCKET_BYTES = 16_000;
/** For each move of a table's match, and for each entry of its log. */
const MOVE_BYTES = 400;
const ENTRY_BYTES = 80;

/** The shares of the memory past which no more is taken. What lies between is for the open tables to play on. */
export const SHARE_FOR_NEW_TABLES = 0.6;
export const SHARE_FOR_WATCHERS = 0.75;
export const SHARE_FOR_SOCKETS = 0.9;

/** Under a container's or a service's cap, half is left to the bots' threads and to Node itself. */
export function memoryForTables(): number {
  const cap = process.constrainedMemory() || Infinity;
  const heap = Math.min(getHeapStatistics().heap_size_limit, cap / 2);
  return Math.max(heap - RESERVED_BYTES, heap / 8);
}

export const tableBytes = (entries: number, moves: number) => TABLE_BYTES + entries * ENTRY_BYTES + moves * MOVE_BYTES;

export const socketBytes = (sockets: number) => sockets * SOCKET_BYTES;

export const mostSockets = (memory: number) => Math.ceil(memory / SOCKET_BYTES);
