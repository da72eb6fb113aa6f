import type { Server as HttpServer } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { Server, type Socket } from 'socket.io';
import { type ClientMessages, PROTOCOL, type ServerMessages } from '../protocol/messages.ts';
import type { RefusalCode } from '../protocol/refusals.ts';
import type { Times } from './limits.ts';
import { addressOf } from './rate-limits.ts';
import { RequestHandler, type RequestServices } from './request-handler.ts';
import { holderOf } from './secrets.ts';

interface SocketServices extends RequestServices {
  readonly times: Times;
  readonly trustProxy: boolean;
}

const TOKEN = /^[\w-]{22,128}$/;
const HANDSHAKE_MS = 10_000;
const DRAIN_MS = 3000;

/** Takes sockets from any origin: a seat goes by its token, never by a cookie. Returns the way to stop. */
export function acceptSockets(http: HttpServer, services: SocketServices): () => Promise<void> {
  const { rates, limits, times, trustProxy } = services;
  const io = new Server<ClientMessages, ServerMessages>(http, {
    transports: ['websocket'],
    serveClient: false,
    maxHttpBufferSize: limits.messageBytes,
    pingInterval: times.ping,
    pingTimeout: times.ping,
    connectTimeout: HANDSHAKE_MS,
  });
  let unanswered = 0;
  let isStopping = false;

  async function refusalOf({ handshake: { auth }, request }: Socket): Promise<RefusalCode | null> {
    const address = addressOf(request, trustProxy);
    if (!(await rates.take('connections', address)) || !rates.hasRoomForSocket(address)) return 'too-fast';
    if (auth.protocol !== PROTOCOL) return 'wrong-version';
    return typeof auth.token === 'string' && TOKEN.test(auth.token) ? null : 'wrong-token';
  }

  io.use(async (socket, next) => {
    const refusal = await refusalOf(socket);
    next(refusal ? new Error(refusal) : undefined);
  });

  io.on('connection', (socket) => {
    const address = addressOf(socket.request, trustProxy);
    const handler = new RequestHandler(
      { socket, holder: holderOf(socket.handshake.auth.token) },
      socket.id,
      address,
      services,
    );
    rates.countSocket(address, 1);
    socket.on('disconnect', () => {
      rates.countSocket(address, -1);
      handler.close();
    });
    socket.on('request', async (message) => {
      // A request that goes unanswered is sent again, to whichever process the client reaches next.
      if (isStopping) return;
      unanswered++;
      await handler.handle(message);
      unanswered--;
    });
  });

  return async () => {
    isStopping = true;
    const deadline = Date.now() + DRAIN_MS;
    while (unanswered > 0 && Date.now() < deadline) await sleep(10);
    // This closes the HTTP server too, which would wait for every connection that is being kept alive.
    const closed = io.close();
    const cutOff = setTimeout(() => http.closeAllConnections(), 200);
    await Promise.race([closed, sleep(DRAIN_MS, null, { ref: false })]);
    clearTimeout(cutOff);
  };
}
