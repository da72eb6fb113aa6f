import crypto from 'node:crypto';
import { syncBuiltinESMExports } from 'node:module';
import { pathToFileURL } from 'node:url';
import { seededRandom } from '../../../src/core/random.ts';

/** A `baseURL` of the test's own, whose server gives the same codes, faces and deals in every run. */
export async function seededServer({ browserName: _ }, use) {
  // Imported here, so that only the processes that run these tests load the server.
  const [{ createGameServer }, { openDatabase }, { createLog }] = await Promise.all([
    import('../../../src/server/server.ts'),
    import('../../../src/server/database/open.ts'),
    import('../../../src/server/log.ts'),
  ]);
  const [{ randomInt }, random] = [crypto, seededRandom(1)];
  crypto.randomInt = (end) => Math.floor(random() * end);
  syncBuiltinESMExports();
  const server = createGameServer({
    site: process.env.SITE_DIR ?? 'dist',
    database: await openDatabase(':memory:'),
    botWorker: pathToFileURL('src/cli/bot-worker.ts'),
    trustedProxies: 0,
    hasRateLimits: false,
    log: createLog('warn', process.stderr),
  });
  const { port } = await server.listen('127.0.0.1', 0);
  await use(`http://127.0.0.1:${port}/`);
  await server.stop();
  crypto.randomInt = randomInt;
  syncBuiltinESMExports();
}
