import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { isLoopback, phoneUrls } from './addresses.ts';
import type { Driver } from './database/driver.ts';
import { type OnlineOptions, startOnlinePlay } from './online-play.ts';
import { siteListener } from './site.ts';

export interface ServerOptions extends OnlineOptions {
  /** The folder of the built game. */
  readonly site: string;
  /** Without one, the game is served with no online play. The server closes it when it stops. */
  readonly database: Driver | null;
}

export interface GameServer {
  /** Null if the port is taken. */
  listen(host: string, port: number): Promise<AddressInfo | null>;
  /** Answers what it has been asked, and lets go of everything. Clients reconnect to whichever server comes next. */
  stop(): Promise<void>;
}

export function createGameServer(options: ServerOptions): GameServer {
  const { site, database, trustedProxies } = options;

  /** A page at the loopback address cannot invite anyone with its own link, so it is told one that phones reach. */
  function serverTag({ headers }: IncomingMessage): string {
    const isOwnBrowser = trustedProxies === 0 && isLoopback(headers.host ?? '');
    const [phones] = isOwnBrowser ? phoneUrls(http.address() as AddressInfo) : [];
    return database ? `<meta name="abra-zoo-server" content="./"${phones ? ` data-phones="${phones}"` : ''}>` : '';
  }

  const isHealthy = async () => online?.isHealthy() ?? false;
  const http: Server = createServer(siteListener({ root: site, serverTag, isHealthy }));
  const online = database && startOnlinePlay(http, database, options);

  return {
    async listen(host, port) {
      try {
        await once(http.listen(port, host), 'listening');
        return http.address() as AddressInfo;
      } catch (error) {
        if (error instanceof Error && 'code' in error && error.code === 'EADDRINUSE') return null;
        throw error;
      }
    },
    stop: async () => (online ? online.stop() : http.close().closeAllConnections()),
  };
}
