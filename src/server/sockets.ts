import type { Server as HttpServer, IncomingMessage } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { Server, type Socket } from 'socket.io';
import {
  type Answer,
  type ClientMessages,
  MAX_REQUEST_BYTES,
  PROTOCOL,
  type ServerMessages,
} from '../protocol/messages.ts';
import { SHARE_FOR_SOCKETS } from './memory.ts';
import { RequestHandler, type RequestServices } from './request-handler.ts';
import { holderOf } from './secrets.ts';

interface SocketServices extends RequestServices {
  addressOf(request: IncomingMessage): string;
}

const TOKEN = /^[\w-]{22,128}$/;
/** What Socket.IO puts round a request. */
const ENVELOPE_BYTES = 32;
const HANDSHAKE_MS = 10_000;
const DRAIN_MS = 3000;

/** What a client does not read would pile up in memory. It gets a snapshot when it connects again. */
function closeIfBehind({ conn }: Socket, limit: number): void {
  let unsent = 0;
  conn.on('drain', () => {
    unsent = 0;
  });
  conn.on('packetCreate', ({ data = '' }: { data?: string }) => {
    if (unsent > limit) conn.close(true);
    unsent += data.length;
  });
}

/** Takes sockets from any origin: a seat goes by its token, never by a cookie. Returns the way to stop. */
export function acceptSockets(http: HttpServer, services: SocketServices): () => Promise<void> {
  const { tables, rates, limits, times, metrics, addressOf } = services;
  const io = new Server<ClientMessages, ServerMessages>(http, {
    transports: ['websocket'],
    serveClient: false,
    maxHttpBufferSize: MAX_REQUEST_BYTES + ENVELOPE_BYTES,
    pingInterval: times.ping,
    pingTimeout: times.ping,
    connectTimeout: HANDSHAKE_MS,
  });
  const unanswered = new Set<Promise<Answer>>();
  let isStopping = false;

  function countRefusal({ refusal, limit }: Answer): void {
    if (refusal) metrics.refusals.add(1, { cause: limit?.rate ?? refusal });
  }

  async function refusalOf({ handshake: { auth }, request }: Socket): Promise<Answer | null> {
    const refused = await rates.takeConnection(addressOf(request));
    if (refused) return refused;
    if (auth.protocol !== PROTOCOL) return { refusal: 'wrong-version' };
    if (typeof auth.token !== 'string' || !TOKEN.test(auth.token)) return { refusal: 'wrong-token' };
    return tables.memoryShare < SHARE_FOR_SOCKETS ? null : { refusal: 'server-full' };
  }

  // A connection counts from its start, since it takes memory before it says who it is.
  io.engine.on('connection', (conn: Socket['conn']) => {
    const address = addressOf(conn.request);
    const count = (change: 1 | -1) => {
      rates.countSocket(address, change);
      tables.socketCount += change;
    };
    count(1);
    conn.once('close', () => count(-1));
    if (rates.isFlooding(address)) conn.close(true);
  });

  io.use(async (socket, next) => {
    const answer = await refusalOf(socket);
    if (answer) countRefusal(answer);
    next(answer ? Object.assign(new Error(answer.refusal), { data: answer }) : undefined);
  });

  io.on('connection', (socket) => {
    const address = addressOf(socket.request);
    const handler = new RequestHandler(
      { socket, holder: holderOf(socket.handshake.auth.token), role: 'table' },
      address,
      services,
    );
    closeIfBehind(socket, limits.unsentSize);
    socket.on('disconnect', () => {
      handler.close();
      // A client that has left could otherwise keep its connection for ever.
      socket.conn.close();
    });
    socket.on('request', async (message, acknowledge) => {
      // A request that goes unanswered is sent again, to whichever process the client reaches next.
      if (isStopping || typeof acknowledge !== 'function') return;
      const answering = handler.answer(message);
      unanswered.add(answering);
      const answer = await answering;
      countRefusal(answer);
      acknowledge(answer);
      unanswered.delete(answering);
    });
  });

  return async () => {
    isStopping = true;
    await Promise.race([Promise.all(unanswered), sleep(DRAIN_MS, null, { ref: false })]);
    // This closes the HTTP server too, which would wait for every connection that is being kept alive.
    const closed = io.close();
    const cutOff = setTimeout(() => http.closeAllConnections(), 200);
    await Promise.race([closed, sleep(DRAIN_MS, null, { ref: false })]);
    clearTimeout(cutOff);
  };
}
