import { setTimeout as sleep } from 'node:timers/promises';
import { itemAt } from '../../../src/core/lists.ts';
import { GAME_IDS } from '../../../src/core/rules.ts';
import type { ServerProcess } from '../../harness/server-process.ts';
import { findPostgres } from '../../programs/postgres.ts';
import { type Figure, percentile, whole } from '../bench.ts';
import { BUILT_CLI, inParallel, type LoadTable, playOut, seatTable, withServer, withTwoServers } from './players.ts';

const TABLES = 1000;
const MOVE_EVERY_MS = 2000;
const ROUNDS = 15;
/** Playing every match to its end would take minutes. Everyone else leaves theirs. */
const PLAYED_OUT = 100;
/** By then the server has closed the tables that everyone has left. */
const SETTLING_MS = 9000;
const TARGET_MS = 100;
const SHARED_TARGET_MS = 200;
const TARGET_BYTES = 500e6;
/** How much of what the tables took may stay taken. Compiled code is part of it. */
const KEPT_SHARE = 0.2;

const megabytes = (bytes: number) => `${whole(bytes / 1e6)} MB`;

/** The tables' moves are spread evenly over time. A move is timed from its sending until the last seat has it. */
async function timeMoves(tables: readonly LoadTable[]): Promise<number[]> {
  const times: number[] = [];
  const start = performance.now();
  await Promise.all(
    tables.map(async (table, index) => {
      for (let round = 0; round < ROUNDS && !table.isOver; round++) {
        await sleep(Math.max(1, start + (round + index / tables.length) * MOVE_EVERY_MS - performance.now()));
        const sent = performance.now();
        await table.move();
        times.push(performance.now() - sent);
      }
    }),
  );
  return times;
}

/** With two servers, every table has people at both, and each server has half of the people. */
const seatCrowd = (urls: readonly string[]) =>
  inParallel(TABLES, 20, (index) =>
    seatTable(index % 4 < 2 ? urls : urls.toReversed(), itemAt(GAME_IDS, index % GAME_IDS.length), 3),
  );

function delayFigure(name: string, times: readonly number[], targetMs: number): Figure {
  const slowest = percentile(times, 0.99);
  return {
    name,
    measured: `${whole(slowest)} ms`,
    baseline: `${percentile(times, 0.5).toFixed(1)} ms, median`,
    target: `${targetMs} ms or less`,
    isMet: slowest <= targetMs,
  };
}

export async function measureSharedCrowd(): Promise<Figure[]> {
  const name = `${whole(TABLES)} tables of three: that delay on two processes with PostgreSQL`;
  const initdb = findPostgres();
  if (!initdb) return [{ name, measured: 'PostgreSQL is not installed' }];
  return withTwoServers(initdb, async (urls) => {
    const tables = await seatCrowd(urls);
    const times = await timeMoves(tables);
    for (const table of tables) table.close();
    return [delayFigure(name, times, SHARED_TARGET_MS)];
  });
}

async function runCrowd(server: ServerProcess) {
  const idle = await server.usage('collected');
  const tables = await seatCrowd([server.url]);
  const times = await timeMoves(tables);
  const busy = await server.usage('collected');
  await Promise.all(tables.slice(0, PLAYED_OUT).map(playOut));
  for (const table of tables) table.close();
  await sleep(SETTLING_MS);
  return { times, idle, busy, after: await server.usage('collected') };
}

export async function measureCrowd(): Promise<Figure[]> {
  const { times, idle, busy, after } = await withServer(BUILT_CLI, runCrowd);
  const crowd = `${whole(TABLES)} tables of three`;
  return [
    delayFigure(
      `${crowd}, each moving every ${MOVE_EVERY_MS / 1000} s: time until all seats have a move, 99th percentile`,
      times,
      TARGET_MS,
    ),
    {
      name: `${crowd}: the server's peak memory`,
      measured: megabytes(after.peakRss),
      baseline: `${megabytes(idle.rss)}, idle`,
      target: `${megabytes(TARGET_BYTES)} or less`,
      isMet: after.peakRss <= TARGET_BYTES,
    },
    {
      name: `${crowd}: the server's heap once they have left`,
      measured: `${megabytes(after.heapUsed)} (${megabytes(after.rss)} resident)`,
      baseline: `${megabytes(idle.heapUsed)} idle, ${megabytes(busy.heapUsed)} in play`,
      target: `${100 * (1 - KEPT_SHARE)}% of the rise returns`,
      isMet: after.heapUsed - idle.heapUsed <= KEPT_SHARE * (busy.heapUsed - idle.heapUsed),
    },
  ];
}
