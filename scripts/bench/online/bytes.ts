import { setTimeout as sleep } from 'node:timers/promises';
import { itemAt, range } from '../../../src/core/lists.ts';
import { GAME_IDS, type GameId } from '../../../src/core/rules.ts';
import { until } from '../../../src/core/store.ts';
import { GAMES } from '../../../src/games/registry.ts';
import { hostTable, TableClient } from '../../../src/online/client.ts';
import { startProxy } from '../../harness/tcp-proxy.ts';
import { type Bench, type Figure, ON_OFFER, percentile, visit, whole } from '../bench.ts';
import { BUILT_CLI, inParallel, withServer } from './players.ts';

const MATCHES = 20;
const TARGET_BYTES = 100_000;
const never = () => new AbortController().signal;

/** All that reaches the host of a table for friends, from the lobby to the record. Four people play as `medium` does. */
async function bytesToOneSeat(url: string, game: GameId): Promise<number> {
  const bot = await GAMES[game].bots.medium();
  const proxy = await startProxy(url);
  const { code, token } = await hostTable(proxy.url, game, { name: 'Host' });
  const host = new TableClient(proxy.url, code, token);
  const guests = range(3).map(() => new TableClient(url, code));
  for (const [index, guest] of guests.entries()) await guest.sit({ name: `Guest ${index + 1}` });
  await host.start();
  await Promise.all(
    [host, ...guests].map(async (client) => {
      await until(client.match, (match) => match !== null, never());
      const match = client.match.get();
      if (!match) return;
      const act = () => {
        const seat = itemAt(match.mine, 0);
        if (match.view.toAct === seat) void match.submit(seat, [bot(match.view, Math.random)], match.moveCount);
      };
      match.watch(act);
      act();
      await until(client.table, (table) => table?.phase === 'over', never());
      client.close();
    }),
  );
  proxy.close();
  return proxy.bytesToClients;
}

/** Plays against bots at a server that offers online play, until the service worker has its copy. */
function onlineCodeFetchedAlone({ browser }: Bench, url: string): Promise<number> {
  return visit(browser, async (page) => {
    const scripts = new Set<string>();
    page.context().on('request', (request) => request.url().endsWith('.js') && scripts.add(request.url()));
    await page.goto(url);
    await page.click(`[data-action="play-${GAME_IDS[0]}"]`);
    await page.waitForSelector(`${ON_OFFER}, main[data-status="paused"]`);
    await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
    await sleep(500);
    const sources = await Promise.all([...scripts].map(async (script) => (await fetch(script)).text()));
    return sources.filter((source) => source.includes('socket.io')).length;
  });
}

export function measureBytes(bench: Bench): Promise<Figure[]> {
  return withServer(BUILT_CLI, async ({ url }) => {
    const figures: Figure[] = [];
    for (const game of GAME_IDS) {
      const sizes = await inParallel(MATCHES, 10, () => bytesToOneSeat(url, game));
      const most = Math.max(...sizes);
      figures.push({
        name: `Bytes to one seat in a four-player match, \`${game}\`, most of ${MATCHES}`,
        measured: `${whole(most / 1000)} KB`,
        baseline: `${whole(percentile(sizes, 0.5) / 1000)} KB, median`,
        target: `${TARGET_BYTES / 1000} KB or less`,
        isMet: most <= TARGET_BYTES,
      });
    }
    const files = await onlineCodeFetchedAlone(bench, url);
    const name = 'Files of the online client that a lone player downloads, the offline copy included';
    return [...figures, { name, measured: String(files), baseline: '', target: 'none', isMet: files === 0 }];
  });
}
