import { memoryForTables } from './memory.ts';

// docs/hosting.md states these.

export const DAY_MS = 24 * 60 * 60 * 1000;

export const LIMITS = {
  /** Tables that are open in one process, if its memory allows. */
  openTables: 5000,
  /** In bytes, for tables and sockets. */
  memory: memoryForTables(),
  devicesAtTable: 200,
  socketsPerAddress: 500,
  /** In characters. Past this, a table finishes its match and refuses all else. */
  logSize: 8e6,
  /** A socket that leaves this many characters unread is closed. */
  unsentSize: 256_000,
  /** Requests of one socket that are still being served. */
  requestsInFlight: 16,
  connections: { points: 1200, duration: 60 },
  newTables: { points: 300, duration: 600 },
  /** Different ones: a class that shares one miscopied code counts once. */
  wrongCodes: { points: 120, duration: 600 },
  /** Of one socket. Moves that are made do not count. */
  requests: { points: 500, duration: 10 },
  reactions: { points: 3, duration: 5 },
};
export type Limits = typeof LIMITS;

/** In milliseconds. */
export const TIMES = {
  /** How often tables look at their clocks. */
  tick: 200,
  /** How often a process says that it is alive, and looks for entries whose notice was lost. */
  heartbeat: 2000,
  /** A process that has been silent for this long is taken for dead. */
  processDead: 10_000,
  /** Pings keep a quiet socket open through proxies, and find a dead one. */
  ping: 8000,
  /** A reload is quicker than this, and so never shows as being away. It must be longer than `heartbeat`. */
  away: 3000,
  /** From being shown as away until a bot stands in. */
  standIn: 17_000,
  /** After a restart or trouble with the database, nobody is marked away or out of time for this long. */
  recovery: 5000,
  /** How much longer than usual a stage may take to show a move or a cue before the phones become whole tables. */
  stageLate: 10_000,
  botThinking: 500,
  /** A bot that has failed tries again after this long, and after longer with each failure. */
  botRetry: 1000,
  /** How much longer a process waits with a bot's move when another process is expected to make it. */
  botBackup: 3000,
  /** How long a public table waits for more people, or alone before it offers bots. */
  publicLobbyWait: 10_000,
  /** A table is deleted this long after its last entry. */
  keep: 7 * DAY_MS,
  sweep: 60 * 60 * 1000,
};
export type Times = typeof TIMES;
