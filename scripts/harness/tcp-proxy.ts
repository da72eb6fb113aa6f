import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { setTimeout } from 'node:timers/promises';

/** Stands between clients and a server on the loopback address, to count what passes and to break the line. */
export interface TcpProxy {
  readonly url: string;
  /** Everything that the server has sent through it, with the WebSocket's own framing. */
  readonly bytesToClients: number;
  /** While it is set, new connections are turned away. */
  isDown: boolean;
  /** How long everything takes to pass, each way. */
  delayMs: number;
  /** Closes every connection. */
  cut(): void;
  /** Makes every open connection swallow all that it is sent, as a phone's does when it sleeps. */
  freeze(): void;
  close(): void;
}

export async function startProxy(serverUrl: string): Promise<TcpProxy> {
  const sockets = new Set<Socket>();
  const frozen = new WeakSet<Socket>();
  let bytesToClients = 0;

  function forward(from: Socket, to: Socket): void {
    sockets.add(from.setNoDelay());
    let passed = Promise.resolve();
    /** In the order sent, even when the delay changes. */
    function pass(action: () => void): void {
      const due = proxy.delayMs > 0 ? setTimeout(proxy.delayMs) : null;
      passed = passed.then(() => due).then(action);
    }
    from.on('data', (bytes) => frozen.has(from) || pass(() => to.write(bytes))).on('error', () => {});
    from.on('close', () => {
      sockets.delete(from);
      if (!frozen.has(from)) pass(() => to.destroySoon());
    });
  }

  const server = createServer((client) => {
    if (proxy.isDown) return void client.destroy();
    const upstream = connect(Number(new URL(serverUrl).port), '127.0.0.1');
    upstream.on('data', ({ length }) => {
      bytesToClients += length;
    });
    forward(client, upstream);
    forward(upstream, client);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  function cut(): void {
    for (const socket of sockets) socket.destroy();
  }

  const proxy: TcpProxy = {
    isDown: false,
    delayMs: 0,
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    get bytesToClients() {
      return bytesToClients;
    },
    cut,
    freeze() {
      for (const socket of sockets) frozen.add(socket);
    },
    close() {
      server.close();
      cut();
    },
  };
  return proxy;
}
