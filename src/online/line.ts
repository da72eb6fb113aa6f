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
} from './protocol.ts';
import { OnlineError, REFUSALS, type RefusalCode } from './refusals.ts';

/**
 * - `connecting`: the table has not been reached yet.
 * - `offline`: it was reached, and the line is down. It comes back by itself, and requests wait for it.
 * - `waiting`: the server is there, but its database is not. Requests wait for it.
 * - `failed`: for good, with the cause.
 */
export type LineStatus =
  | { readonly state: 'connecting' | 'online' | 'offline' | 'waiting' }
  | { readonly state: 'failed'; readonly cause: RefusalCode };

/** A request without an answer is sent again after this long. */
const RESEND_MS = 4000;
const RETRY_MS = 1000;
/** After a sleep, a socket that takes this long to answer is taken for dead. */
const PROBE_MS = 2500;

const PASSING: readonly RefusalCode[] = ['too-fast', 'server-full', 'table-full', 'unavailable'];

/** `crypto.randomUUID` would need a secure context. */
export const randomText = (bytes: number): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (byte) => byte.toString(16).padStart(2, '0')).join('');

export const newToken = (): string => randomText(16);

function socketTo(server: string, auth: Handshake): Socket<ServerMessages, ClientMessages> {
  const address = /^(?:https?|wss?):\/\//i.test(server) ? new URL(server) : null;
  if (!address) throw new OnlineError('unreachable', 'Its address must start with http:// or https://.');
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
  timer?: ReturnType<typeof setTimeout>;
}

/** A socket that keeps asking until it has an answer. With a code, it opens that table each time that it connects. */
export class Line {
  readonly status = store<LineStatus>({ state: 'connecting' });
  readonly socket: Socket<ServerMessages, ClientMessages>;
  private readonly pending = new Set<Pending>();
  private opening: Pending | null = null;
  private isReady = false;
  private closingTimer: ReturnType<typeof setTimeout> | undefined;
  private retryTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(server: string, token: string, code?: string) {
    this.socket = socketTo(server, { protocol: PROTOCOL, token });
    this.socket.on('connect', () => (code === undefined ? this.becomeReady() : this.open(code)));
    this.socket.on('disconnect', () => {
      this.isReady = false;
      for (const each of [this.opening, ...this.pending]) clearTimeout(each?.timer);
      if (this.status.get().state !== 'connecting') this.report('offline');
    });
    this.socket.on('connect_error', ({ message }) => {
      if (this.socket.active) return;
      const refusal = message in REFUSALS ? (message as RefusalCode) : 'unreachable';
      this.closeOrRetry(refusal, () => this.socket.connect());
    });
    this.socket.on('gone', () => this.fail('no-table'));
  }

  ask(body: RequestBody): Promise<Answer> {
    const status = this.status.get();
    if (status.state === 'failed') return Promise.resolve({ refusal: status.cause });
    const request = { ...body, id: randomText(6) };
    const bytes = new TextEncoder().encode(JSON.stringify(request)).length;
    if (bytes > MAX_REQUEST_BYTES) return Promise.resolve({ refusal: 'too-big' });
    return new Promise((settle) => {
      const pending = { request, settle };
      this.pending.add(pending);
      if (this.isReady) this.send(pending);
    });
  }

  /** Reconnects without waiting out the back-off. A socket that only seems alive is replaced. */
  wake(): void {
    if (this.status.get().state === 'failed') return;
    if (this.socket.connected) {
      const { id } = this.socket;
      this.socket.timeout(PROBE_MS).emit('request', { type: 'sync', id: randomText(6) }, (error) => {
        if (error && this.socket.id === id) this.socket.disconnect().connect();
      });
    } else {
      this.socket.disconnect().connect();
    }
  }

  /** For a first request that has taken too long. */
  giveUp(): void {
    this.fail(this.socket.connected ? 'unavailable' : 'unreachable');
  }

  /** Requests that are on their way still get their answers, since they may have been stored. */
  close(): void {
    if (this.status.get().state === 'failed') return;
    if (this.pending.size === 0 || !this.socket.connected) {
      this.fail('closed');
      return;
    }
    this.socket.off('table').off('moves').off('reaction');
    this.status.set({ state: 'failed', cause: 'closed' });
    this.closingTimer = setTimeout(() => this.fail('closed'), RESEND_MS);
  }

  private fail(cause: RefusalCode): void {
    clearTimeout(this.retryTimer);
    clearTimeout(this.closingTimer);
    this.socket.disconnect();
    if (this.status.get().state !== 'failed') this.status.set({ state: 'failed', cause });
    for (const { settle } of this.pending) settle({ refusal: cause });
    this.pending.clear();
  }

  private report(state: 'online' | 'offline' | 'waiting'): void {
    const before = this.status.get().state;
    if (before !== state && before !== 'failed') this.status.set({ state });
  }

  private open(code: string): void {
    this.opening = {
      request: { type: 'open', code, id: randomText(6) },
      settle: ({ refusal }) => {
        if (!refusal) return this.becomeReady();
        this.closeOrRetry(refusal, () => this.socket.disconnect().connect());
      },
    };
    this.send(this.opening);
  }

  /** Someone who has been at the table keeps trying through a limit, or a fault of the server's. */
  private closeOrRetry(refusal: RefusalCode, retry: () => void): void {
    if (!PASSING.includes(refusal) || this.status.get().state === 'connecting') this.fail(refusal);
    else this.retryTimer = setTimeout(retry, RESEND_MS);
  }

  private becomeReady(): void {
    clearTimeout(this.retryTimer);
    this.opening = null;
    this.isReady = true;
    for (const pending of this.pending) this.send(pending);
    this.report('online');
  }

  private sendAfter(pending: Pending, ms: number): void {
    clearTimeout(pending.timer);
    pending.timer = setTimeout(() => this.send(pending), ms);
  }

  private send(pending: Pending): void {
    this.sendAfter(pending, RESEND_MS);
    this.socket.emit('request', pending.request, (answer) => {
      if (pending !== this.opening && !this.pending.has(pending)) return;
      if (answer.retry) {
        this.sendAfter(pending, RETRY_MS);
        if (this.status.get().state !== 'connecting') this.report('waiting');
        return;
      }
      clearTimeout(pending.timer);
      if (this.pending.delete(pending)) this.report('online');
      pending.settle(answer);
      if (this.closingTimer && this.pending.size === 0) this.fail('closed');
    });
  }
}
