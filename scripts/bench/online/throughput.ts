import { io } from 'socket.io-client';
import { itemAt, range, sum } from '../../../src/core/lists.ts';
import { GAME_IDS } from '../../../src/core/rules.ts';
import type { ServerProcess } from '../../server-process.ts';
import { type Figure, whole } from '../bench.ts';
import { BUILT_CLI, inParallel, type LoadTable, playOut, seatTable, withServer } from './players.ts';

const RELAY = ['scripts/bench/online/relay.js'];
const SEATS = 3;
const TABLES_AT_ONCE = 40;
const WARM_UP_MATCHES = 80;
const MATCHES = 200;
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

/** Whole matches count, with connecting and leaving. */
async function measure(server: ServerProcess, seat: (match: number) => Promise<LoadTable>) {
  const play = (count: number) => inParallel(count, TABLES_AT_ONCE, async (match) => playOut(await seat(match)));
  await play(WARM_UP_MATCHES);
  const before = await server.usage();
  const lengths = await play(MATCHES);
  return { lengths, rate: sum(lengths) / ((await server.usage()).cpuSeconds - before.cpuSeconds) };
}

export async function measureThroughput(): Promise<Figure[]> {
  const [game] = GAME_IDS;
  const ours = await withServer(BUILT_CLI, (server) => measure(server, () => seatTable([server.url], game, SEATS)));
  const relay = await withServer(RELAY, (server) =>
    measure(server, (match) => seatRelayTable(server.url, String(match), itemAt(ours.lengths, match))),
  );
  const share = ours.rate / relay.rate;
  return [
    {
      name: `Moves for a second of the server's CPU, \`${game}\``,
      measured: `${whole(ours.rate)} (${whole(100 * share)}%)`,
      baseline: `${whole(relay.rate)}, bare Socket.IO relay`,
      target: `${100 * TARGET}% or more`,
      isMet: share >= TARGET,
    },
  ];
}
