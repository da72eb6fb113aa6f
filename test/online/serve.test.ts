import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, statSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { renderANSI } from 'uqr';
import { expect, onTestFinished, test } from 'vitest';
import { freePort } from '../../scripts/harness/free-port.ts';
import { greeting } from '../../src/cli/serve.ts';
import { createTable } from '../../src/online/index.ts';
import { phoneUrls } from '../../src/server/addresses.ts';
import { openDatabase } from '../../src/server/database/open.ts';
import { CLI_SOURCE } from '../cli/run-cli.ts';
import { eventually, folder, player, serve, site } from './helpers.ts';

async function runServe(variables) {
  const env = { ...process.env, PORT: '', DATABASE_URL: '', ...variables };
  const child = spawn(process.execPath, [...CLI_SOURCE, '--dir', site], { env });
  onTestFinished(() => void child.kill());
  const printed = { stdout: '', stderr: '' };
  for (const stream of Object.keys(printed)) child[stream].on('data', (text) => (printed[stream] += text));
  await eventually(() => printed.stdout).toContain('http');
  return { child, printed, url: /http:\S+/.exec(printed.stdout)[0] };
}

test('it needs no set-up, stops cleanly, and finds its tables again by PORT and DATABASE_URL', async () => {
  const PORT = String(await freePort());
  const { child, url, printed } = await runServe({ PORT, XDG_DATA_HOME: join(folder, 'data') });
  const file = join(folder, 'data/abra-zoo/tables.sqlite');
  expect([url, (await fetch(`${url}healthz`)).status]).toEqual([`http://127.0.0.1:${PORT}/`, 200]);
  if (process.platform !== 'win32') expect(statSync(file).mode & 0o077).toBe(0);
  const code = await createTable(url, { game: 'zoo', seats: ['human', 'human'] });
  const [mei] = [await player(url, code, { name: 'Mei' }), await player(url, code, { name: 'Sam' })];
  await mei.move('draw');

  child.kill('SIGTERM');
  const [status] = await once(child, 'exit');
  if (process.platform !== 'win32') expect([status, printed.stderr.match(/"level":"(?!info)/)]).toEqual([0, null]);
  await runServe({ PORT, DATABASE_URL: file, XDG_DATA_HOME: join(folder, 'unused') });
  await mei.move('claim 1 lion');
  expect([mei.seen.at(-1).moveCount, existsSync(join(folder, 'unused'))]).toEqual([2, false]);
});

test('with its usual port busy it says where the saves are, and without a data folder it still serves the game', async () => {
  // Another test may hold the port for a moment. If it never comes free, whatever holds it does as well.
  const squatter = createServer();
  for (let tries = 0; tries < 50 && !squatter.listening; tries++) {
    await once(squatter.listen(4173, '127.0.0.1'), 'listening').catch(() => sleep(100));
  }
  onTestFinished(() => void squatter.close());
  const { url, printed } = await runServe({ XDG_DATA_HOME: join(site, 'index.html') });
  expect(printed.stdout).toContain('Your saves belong to the usual address, http://127.0.0.1:4173/');
  expect(printed.stderr).toContain('no online play');
  expect(await (await fetch(url)).text()).toBe('<head></head>');
});

test('off the loopback address it shows phones the likeliest address, with its QR code', () => {
  const card = (address, internal = false) => [{ address, internal, family: 'IPv4' }];
  const interfaces = () => ({ lo: card('127.0.0.1', true), bridge: card('172.17.0.1'), wifi: card('192.168.1.7') });
  const everywhere = { address: '0.0.0.0', port: 4173 };
  const text = greeting(everywhere, false, phoneUrls(everywhere, interfaces));
  expect(text.match(/http:\S+/g)).toEqual(
    ['127.0.0.1', '192.168.1.7', '172.17.0.1'].map((host) => `http://${host}:4173/`),
  );
  expect(text).toContain(renderANSI('http://192.168.1.7:4173/', { border: 2 }));
  expect(phoneUrls({ address: '::1', port: 4173 }, interfaces)).toEqual([]);
});

test('a database that cannot be used is named, without its password', async () => {
  const causeOf = (location) => openDatabase(location).catch(({ message }) => message);
  expect(await causeOf(join(site, 'index.html'))).toMatch(/index\.html cannot be used: .*not a database/);
  const address = `//abra:hunter2@127.0.0.1:${await freePort()}/tables`;
  const causes = [await causeOf(`postgres:${address}`), await causeOf(`mysql:${address}`)];
  expect(causes).toEqual([expect.stringContaining('ECONNREFUSED'), expect.stringContaining('postgres://')]);
  expect(causes.join()).not.toContain('hunter2');
});

test('the site is compressed and cached, and its page is told of the server', async () => {
  mkdirSync(join(site, 'assets'));
  const script = 'export {};'.repeat(1000);
  writeFileSync(join(site, 'assets/main-abc.js'), script);
  const { url } = await serve();
  const asset = await fetch(`${url}assets/main-abc.js`, { headers: { 'Accept-Encoding': 'br', Range: 'bytes=9-2' } });
  expect(await asset.text()).toBe(script);
  expect(Object.fromEntries(asset.headers)).toMatchObject({
    'content-encoding': expect.stringMatching(/br|gzip/),
    'cache-control': expect.stringContaining('immutable'),
  });

  // The service worker keeps its copy under the second name.
  for (const path of ['?game=zoo', 'index.html']) {
    const page = await fetch(url + path);
    expect(await page.text()).toBe('<head><meta name="abra-zoo-server" content="./"></head>');
    expect(page.headers.get('cache-control')).toBe('no-cache');
    expect((await fetch(url + path, { headers: { 'If-None-Match': page.headers.get('etag') } })).status).toBe(304);
  }
});
