import { io, type Socket } from 'socket.io-client';
import { store } from '../core/store.ts';
import {
  type Answer,
  type ClientMessages,
  type Handshake,
  MAX_REQUEST_BYTES,
  PROTOCOL,
  type Request,
  type RequestBody,
  type ServerMessages,
} from '../protocol/messages.ts';
import { type LimitReached, OnlineError, REFUSALS, type RefusalCode } from '../protocol/refusals.ts';
import type { Role } from '../protocol/table.ts';

/**
 * - `connecting`: the table has not been reached yet.
 * - `offline`: it was reached, and the socket is down. It comes back by itself, and requests wait for it.
 * - `waiting`: the server is there, but its database is not. Requests wait for it.
 * - `failed`: for good, with the cause.
 */
export type SocketStatus =
  | { readonly state: 'connecting' | 'online' | 'offline' | 'waiting' }
  | { readonly state: 'failed'; readonly cause: RefusalCode; readonly limit?: LimitReached };

/** A request without an answer is sent again after this long. */
const RESEND_MS = 4000;
const RETRY_MS = 1000;
/** After a sleep, a socket that takes this long to answer is taken for dead. */
const PROBE_MS = 2500;

const TEMPORARY_REFUSALS: readonly RefusalCode[] = ['too-fast', 'server-full', 'table-full', 'unavailable'];

/** `crypto.randomUUID` would need a secure context. */
export const randomText = (bytes: number): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (byte) => byte.toString(16).padStart(2, '0')).join('');

export const newToken = (): string => randomText(16);

type Timer = ReturnType<typeof setTimeout>;

const isTooBig = (request: Request) => new TextEncoder().encode(JSON.stringify(request)).length > MAX_REQUEST_BYTES;

function socketTo(server: string, auth: Handshake): Socket<ServerMessages, ClientMessages> {
  const address = /^(?:https?|wss?):\/\//i.test(server) ? new URL(server) : null;
  if (!address) throw new OnlineError('unreachable', { detail: 'Its address must start with http:// or https://.' });
  return io(address.origin, {
    path: `${address.pathname.replace(/\/$/, '')}/socket.io/`,
    auth,
    // Long polling would tie a client to one process.
    transports: ['websocket'],
    forceNew: true,
    reconnectionDelay: 250,
    reconnectionDelayMax: 3000,
    timeout: 8000,
  });
}

interface Pending {
  readonly request: Request;
  settle(answer: Answer): void;
  timer?: Timer;
}

/** A socket that keeps asking until it has an answer. With a code, it opens that table each time that it connects. */
export class RequestSocket {
  readonly status = store<SocketStatus>({ state: 'connecting' });
  readonly socket: Socket<ServerMessages, ClientMessages>;
  /** As which the table is opened. */
  role: Role;
  private readonly pending = new Map<string, Pending>();
  private opening: Pending | undefined;
  private isReady = false;
  private retryTimer: Timer | undefined;
  private closingTimer: Timer | undefined;

  constructor(server: string, token: string, code?: string, role: Role = 'table') {
    this.role = role;
    this.socket = socketTo(server, { protocol: PROTOCOL, token });
    this.socket.on('connect', () => (code === undefined ? this.becomeReady() : this.open(code)));
    this.socket.on('disconnect', () => {
      this.isReady = false;
      // Socket.IO would send these on the next connection, before the table is open. They are sent again after that.
      this.socket.sendBuffer = [];
      for (const each of [this.opening, ...this.pending.values()]) clearTimeout(each?.timer);
      this.report('offline');
    });
    this.socket.on('connect_error', ({ message, data }: Error & { data?: Answer }) => {
      if (this.socket.active) return;
      this.failOrRetry(message in REFUSALS ? (message as RefusalCode) : 'unreachable', data?.limit);
    });
    this.socket.on('dropped', (cause) => this.failOrRetry(cause));
  }

  get hasFailed(): boolean {
    return this.status.get().state === 'failed';
  }

  ask(body: RequestBody): Promise<Answer> {
    const status = this.status.get();
    if (status.state === 'failed') return Promise.resolve({ refusal: status.cause });
    const request = { ...body, id: randomText(6) };
    if (isTooBig(request)) return Promise.resolve({ refusal: 'too-big' });
    return new Promise((settle) => {
      const pending = { request, settle };
      this.pending.set(request.id, pending);
      if (this.isReady) this.send(pending);
    });
  }

  /** Reconnects without waiting out the back-off. A socket that only seems alive is replaced. */
  wake(): void {
    if (this.hasFailed) return;
    if (this.isReady) {
      const { id } = this.socket;
      const timer = setTimeout(() => this.socket.id === id && this.reconnect(), PROBE_MS);
      void this.ask({ type: 'sync' }).then(() => clearTimeout(timer));
    } else {
      this.reconnect();
    }
  }

  reconnect(): void {
    clearTimeout(this.retryTimer);
    this.socket.disconnect().connect();
  }

  /** For a first request that has taken too long. */
  giveUp(): void {
    this.fail(this.socket.connected ? 'unavailable' : 'unreachable');
  }

  /** Requests that are on their way still get their answers, since they may have been stored. */
  close(): void {
    if (this.hasFailed) return;
    this.status.set({ state: 'failed', cause: 'closed' });
    if (this.pending.size > 0 && this.socket.connected)
      this.closingTimer = setTimeout(() => this.fail('closed'), RESEND_MS);
    else this.fail('closed');
  }

  private fail(cause: RefusalCode, limit?: LimitReached): void {
    if (!this.hasFailed) this.status.set({ state: 'failed', cause, limit });
    clearTimeout(this.retryTimer);
    clearTimeout(this.closingTimer);
    this.socket.disconnect();
    for (const { settle } of this.pending.values()) settle({ refusal: cause, limit });
    this.pending.clear();
  }

  /** Someone who has been at the table keeps trying through a limit, or a fault of the server's. */
  private failOrRetry(refusal: RefusalCode, limit?: LimitReached): void {
    if (!TEMPORARY_REFUSALS.includes(refusal) || this.status.get().state === 'connecting') {
      this.fail(refusal, limit);
      return;
    }
    this.socket.disconnect();
    this.retryTimer = setTimeout(() => this.reconnect(), RESEND_MS);
  }

  private report(state: 'online' | 'offline' | 'waiting'): void {
    const before = this.status.get().state;
    if (before === state || before === 'failed' || (before === 'connecting' && state !== 'online')) return;
    this.status.set({ state });
  }

  private open(code: string): void {
    this.opening = {
      request: { type: 'open', code, role: this.role, id: randomText(6) },
      settle: ({ refusal, limit }) => (refusal ? this.failOrRetry(refusal, limit) : this.becomeReady()),
    };
    if (isTooBig(this.opening.request)) this.fail('no-table');
    else this.send(this.opening);
  }

  private becomeReady(): void {
    this.isReady = true;
    for (const pending of this.pending.values()) this.send(pending);
    this.report('online');
  }

  private send(pending: Pending): void {
    this.sendAfter(pending, RESEND_MS);
    this.socket.emit('request', pending.request, (answer) => this.takeAnswer(pending.request.id, answer));
  }

  private sendAfter(pending: Pending, ms: number): void {
    clearTimeout(pending.timer);
    pending.timer = setTimeout(() => this.send(pending), ms);
  }

  private takeAnswer(id: string, answer: Answer): void {
    const pending = id === this.opening?.request.id ? this.opening : this.pending.get(id);
    if (!pending) return;
    if (answer.retry) {
      this.sendAfter(pending, RETRY_MS);
      this.report('waiting');
      return;
    }
    clearTimeout(pending.timer);
    if (pending === this.opening) this.opening = undefined;
    else if (this.pending.delete(id) && this.isReady) this.report('online');
    pending.settle(answer);
    if (this.hasFailed && this.pending.size === 0) this.fail('closed');
  }
}
