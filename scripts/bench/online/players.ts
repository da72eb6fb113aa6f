import { join } from 'node:path';
import { itemAt, range, repeat } from '../../../src/core/lists.ts';
import type { GameId, GameView } from '../../../src/core/rules.ts';
import { GAMES } from '../../../src/games/registry.ts';
import { createTable, joinTable, type Player } from '../../../src/online/index.ts';
import { inScratchFolder } from '../../folders.ts';
import { type ServerProcess, startServerProcess } from '../../harness/server-process.ts';
import { startPostgres } from '../../programs/postgres.ts';

export const BUILT_CLI = ['lib/cli/main.js'];

const FLAGS = ['--no-rate-limits'];

/** Runs `work` beside a server that has a new SQLite file. */
export function withServer<Outcome>(program: readonly string[], work: (server: ServerProcess) => Promise<Outcome>) {
  return inScratchFolder(async (folder) => {
    const server = await startServerProcess({ database: join(folder, 'tables.sqlite'), program, flags: FLAGS });
    return work(server).finally(() => server.kill('SIGTERM'));
  });
}

/** Runs `work` beside two servers that share a new PostgreSQL. */
export async function withTwoServers<Outcome>(initdb: string, work: (urls: string[]) => Promise<Outcome>) {
  const postgres = await startPostgres(initdb);
  const plan = { database: postgres.url, program: BUILT_CLI, flags: FLAGS };
  const servers = [await startServerProcess(plan), await startServerProcess(plan)];
  try {
    return await work(servers.map(({ url }) => url));
  } finally {
    await Promise.all(servers.map((server) => server.kill('SIGTERM')));
    await postgres.remove();
  }
}

/** A match under way, with a client in each seat. */
export interface LoadTable {
  readonly isOver: boolean;
  /** Makes the next move, and settles once it is stored and every seat has it. */
  move(): Promise<void>;
  close(): void;
}

/** The seats take turns at the servers' addresses. */
export async function seatTable(urls: readonly string[], game: GameId, seats: number): Promise<LoadTable> {
  const urlOf = (seat: number) => itemAt(urls, seat % urls.length);
  const bot = await GAMES[game].bots.easy();
  const code = await createTable(urlOf(0), { game, seats: repeat('human', seats) });
  const players: Player[] = [];
  for (const seat of range(seats)) players.push(await joinTable(urlOf(seat), code, { name: `Player ${seat + 1}` }));

  const views: GameView[] = [];
  let arrive = () => {};
  function allArrived(): Promise<void> {
    let left = seats;
    return new Promise((resolve) => {
      arrive = () => --left || resolve();
    });
  }

  const dealt = allArrived();
  for (const [seat, player] of players.entries()) {
    player.subscribe(({ view }) => {
      views[seat] = view;
      arrive();
    });
  }
  await dealt;

  return {
    get isOver() {
      return itemAt(views, 0).toAct === null;
    },
    async move() {
      const seat = itemAt(views, 0).toAct ?? 0;
      await Promise.all([allArrived(), itemAt(players, seat).move(bot(itemAt(views, seat), Math.random))]);
    },
    close() {
      for (const player of players) player.close();
    },
  };
}

/** Plays to the end and leaves. Resolves to the number of moves. */
export async function playOut(table: LoadTable): Promise<number> {
  let moves = 0;
  for (; !table.isOver; moves++) await table.move();
  table.close();
  return moves;
}

/** Does `count` jobs, `width` of them at a time. */
export async function inParallel<Outcome>(count: number, width: number, job: (index: number) => Promise<Outcome>) {
  const outcomes: Outcome[] = [];
  let next = 0;
  await Promise.all(
    range(width).map(async () => {
      for (let index = next++; index < count; index = next++) outcomes[index] = await job(index);
    }),
  );
  return outcomes;
}
