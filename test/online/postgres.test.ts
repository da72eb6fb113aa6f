import { execFileSync } from 'node:child_process';
import { chmodSync, chownSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { findPostgres, startPostgres } from '../../scripts/programs/postgres.ts';
import { openDatabase } from '../../src/server/database/open.ts';
import { eventually, proxyTo } from './helpers.ts';

const initdb = findPostgres();

async function opened(url) {
  const driver = await openDatabase(url);
  onTestFinished(() => driver.close());
  return driver;
}

describe.skipIf(!initdb && !process.env.REQUIRE_ALL)('PostgreSQL', () => {
  let postgres = null;
  beforeAll(async () => {
    postgres = await startPostgres(initdb);
  });
  afterAll(() => postgres?.remove());

  test('a process waits for another’s migration, for longer than any query may take', async () => {
    const first = await opened(postgres.url);
    let second = null;
    await first.exclusively(async (query) => {
      second = opened(postgres.url);
      await query('SELECT pg_sleep(3.5)');
    });
    expect(await (await second).query('SELECT 1 AS one')).toEqual([{ one: 1 }]);
  });

  test('a LISTEN line that goes dead without a word is replaced', async () => {
    const proxy = await proxyTo(postgres.url);
    const throughProxy = Object.assign(new URL(postgres.url), { port: new URL(proxy.url).port });
    const [listener, speaker] = [await opened(throughProxy.href), await opened(postgres.url)];
    const heard = new Set();
    listener.onNotice((notice) => heard.add(notice));
    async function isHeard(notice) {
      speaker.notify(notice);
      await sleep(50);
      return heard.has(notice);
    }
    await eventually(() => isHeard('before')).toBe(true);
    proxy.freeze();
    expect(await isHeard('lost')).toBe(false);
    await eventually(() => isHeard('after')).toBe(true);
  });

  test('a certificate of the database’s own is refused with remedies, which both work', async () => {
    // These are the names that PostgreSQL looks for.
    const [key, certificate] = ['server.key', 'server.crt'].map((name) => join(postgres.folder, name));
    const request = 'req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -addext subjectAltName=DNS:localhost';
    execFileSync('openssl', [...request.split(' '), '-keyout', key, '-out', certificate], { stdio: 'ignore' });
    const { uid, gid } = statSync(postgres.folder);
    chownSync(key, uid, gid);
    chmodSync(key, 0o600);
    await (await opened(postgres.url)).query('ALTER SYSTEM SET ssl = on');
    await postgres.crash();
    await postgres.start();

    const url = postgres.url.replace('127.0.0.1', 'localhost');
    const { message } = await openDatabase(`${url}?sslmode=require`).catch((error) => error);
    const remedies = message.match(/\?sslmode=[\w&=-]+/g);
    expect([remedies.length, message.includes('secret-word')]).toEqual([2, false]);
    for (const remedy of remedies) {
      const driver = await opened(url + remedy.replace('FILE', certificate));
      expect(await driver.query('SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()')).toEqual([{ ssl: true }]);
    }
  });
});
