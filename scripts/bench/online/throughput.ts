import { io } from 'socket.io-client';
import { itemAt, range, sum } from '../../../src/core/lists.ts';
import { GAME_IDS, type GameId } from '../../../src/core/rules.ts';
import type { ServerProcess } from '../../harness/server-process.ts';
import { type Figure, whole } from '../bench.ts';
import { BUILT_CLI, inParallel, type LoadTable, playOut, seatTable, withServer } from './players.ts';

const RELAY = ['scripts/bench/online/relay.js'];
const SEATS = 3;
const TABLES_AT_ONCE = 40;
const MATCHES_A_ROUND = 100;
const ROUNDS = 6;
const TARGET = 0.3;

async function seatRelayTable(url: string, table: string, moves: number): Promise<LoadTable> {
  const sockets = range(SEATS).map(() => io(url, { transports: ['websocket'], forceNew: true, auth: { table } }));
  const allGet = (event: string) =>
    Promise.all(sockets.map((socket) => new Promise((resolve) => socket.once(event, resolve))));
  await allGet('connect');
  let moveCount = 0;
  return {
    get isOver() {
      return moveCount === moves;
    },
    async move() {
      const seat = moveCount++ % SEATS;
      const move = { seat, moveCount, move: 'draw green' };
      await Promise.all([allGet('moved'), itemAt(sockets, seat).emitWithAck('move', move)]);
    },
    close() {
      for (const socket of sockets) socket.close();
    },
  };
}

/** Whole matches count, with connecting and leaving. Gives each one's moves, and the server's CPU time. */
async function playMatches(server: ServerProcess, seat: (match: number) => Promise<LoadTable>) {
  const before = await server.usage();
  const lengths = await inParallel(MATCHES_A_ROUND, TABLES_AT_ONCE, async (match) => playOut(await seat(match)));
  return { lengths, seconds: (await server.usage()).cpuSeconds - before.cpuSeconds };
}

/** The servers take turns, so that a machine whose speed drifts slows both alike. The first round warms them up. */
async function movesASecond(game: GameId, server: ServerProcess, relay: ServerProcess) {
  const totals = { moves: 0, ours: 0, relay: 0 };
  for (const round of range(1 + ROUNDS)) {
    const { lengths, seconds } = await playMatches(server, () => seatTable([server.url], game, SEATS));
    const bare = await playMatches(relay, (match) => seatRelayTable(relay.url, String(match), itemAt(lengths, match)));
    if (round === 0) continue;
    totals.moves += sum(lengths);
    totals.ours += seconds;
    totals.relay += bare.seconds;
  }
  return { ours: totals.moves / totals.ours, relay: totals.moves / totals.relay };
}

export async function measureThroughput(): Promise<Figure[]> {
  const [game] = GAME_IDS;
  const { ours, relay } = await withServer(BUILT_CLI, (server) =>
    withServer(RELAY, (bare) => movesASecond(game, server, bare)),
  );
  const share = ours / relay;
  return [
    {
      name: `Moves for a second of the server's CPU, \`${game}\``,
      measured: `${whole(ours)} (${whole(100 * share)}%)`,
      baseline: `${whole(relay)}, bare Socket.IO relay`,
      target: `${100 * TARGET}% or more`,
      isMet: share >= TARGET,
    },
  ];
}
