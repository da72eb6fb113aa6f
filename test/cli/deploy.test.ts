import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { get } from 'node:https';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { startServerProcess } from '../../scripts/harness/server-process.ts';
import { findCaddy, startCaddy } from '../../scripts/programs/caddy.ts';
import { games } from '../../src/index.ts';
import { eventually, folder, site, statesOf } from '../online/helpers.ts';

/** It runs in a process of its own, since Node takes an extra authority only as it starts. */
const PLAYERS = `
import { bots } from './src/index.ts';
import { createTable, joinTable } from './src/online/index.ts';

const server = process.argv[1];
const code = await createTable(server, { game: 'zoo', seats: ['human', 'human'] });
for (const name of ['Mei', 'Sam']) {
  const me = await joinTable(server, code, { name });
  me.subscribe(({ view, moveCount, record }) => {
    if (view.toAct === me.seat) me.move(bots.zoo.easy(view, Math.random));
    if (name === 'Mei' && moveCount === 3) console.error('under way');
    if (name === 'Mei' && record) console.log(JSON.stringify(record));
    if (record) me.close();
  });
}`;

const caddyProgram = findCaddy();

test.skipIf(!caddyProgram && !process.env.REQUIRE_ALL)(
  'behind the Caddyfile, with the systemd unit’s flags, a match is played over TLS and through a restart',
  async () => {
    const [, flags] = /^ExecStart=abra-zoo serve --port 4173 (.*)/m.exec(
      readFileSync('deploy/abra-zoo.service', 'utf8'),
    );
    const server = await startServerProcess({ database: join(folder, 'tables.sqlite'), site, flags: flags.split(' ') });
    onTestFinished(() => server.kill());
    const caddy = await startCaddy(caddyProgram, server.url);
    onTestFinished(caddy.remove);
    async function statusOf(path) {
      const [response] = await once(get(caddy.url + path, { ca: readFileSync(caddy.authority) }), 'response');
      return response.resume().statusCode;
    }
    await eventually(() => statusOf('healthz')).toBe(200);

    const args = ['--import', 'tsx', '--input-type=module', '--eval', PLAYERS, caddy.url];
    const env = { ...process.env, NODE_EXTRA_CA_CERTS: caddy.authority };
    const played = promisify(execFile)(process.execPath, args, { env });
    onTestFinished(() => void played.child.kill());
    await once(played.child.stderr, 'data');
    await server.kill('SIGTERM');
    expect(await statusOf('')).toBe(502);
    await server.restart();
    expect(games.zoo.toAct(statesOf(JSON.parse((await played).stdout)).at(-1))).toBeNull();

    // Caddy has logged that failure, and not whose request it was.
    expect(caddy.output).toContain('"status":502');
    expect(caddy.output).not.toMatch(/remote_ip|client_ip/);
  },
);
