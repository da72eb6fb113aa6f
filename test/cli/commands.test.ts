import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import results from '../fixtures/results.json' with { type: 'json' };
import { CLI_SOURCE, runCli, scratchFolder, startServer } from './run-cli.ts';

const folder = scratchFolder();

function saved(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

function expectFailure(args, cause) {
  const outcome = runCli(...args);
  expect(outcome).toEqual({ status: 1, stdout: '', stderr: expect.stringMatching(/^.+\n$/) });
  expect(outcome.stderr).toContain(cause);
}

test('--help names every command, and --version the release', () => {
  expect(runCli('--help')).toMatchObject({ status: 0, stdout: expect.stringMatching(/serve.*replay.*arena/s) });
  expect(runCli('--version').stdout).toBe(`${manifest.version}\n`);
});

test('an unknown command or option is named', () => {
  expectFailure(['juggle'], 'no command "juggle"');
  expectFailure(['--juggle'], '--juggle');
});

describe('replay', () => {
  const seats = ['A', 'B'].map((name) => ({ name, player: 'human' }));
  const record = (...moves) => JSON.stringify({ format: 1, game: 'zoo', seed: 1, seats, moves });

  test.each(['abra-3.json', 'zoo-3.json'])('prints the result of %s as one line', (file) => {
    const stdout = `${JSON.stringify({ over: true, ...results[file] })}\n`;
    expect(runCli('replay', `test/fixtures/${file}`)).toEqual({ status: 0, stdout, stderr: '' });
  });

  test('reads an unfinished match in UTF-16', () => {
    const file = saved('wide.json', Buffer.from(`\ufeff${record('draw')}`, 'utf16le'));
    expect(runCli('replay', file).stdout).toBe('{"over":false,"scores":[0,0],"winners":[]}\n');
  });

  test.each([
    ['Move 2, "call", is illegal: a claim must follow', [saved('illegal.json', record('draw', 'call'))]],
    ['larger than 1 MB', [saved('huge.json', record().padEnd(3_000_000))]],
    ['no such file', [join(folder, 'absent.json')]],
    ['it is a folder', [folder]],
    ['Name one record', []],
  ])('fails with: %s', (cause, args) => expectFailure(['replay', ...args], cause));
});

describe('serve', () => {
  const site = join(folder, 'site');
  mkdirSync(site);
  saved('site/index.html', '<p>Abra');
  saved('site/the game.js', 'export {};');
  saved('site-neighbour.txt', 'Not part of the site.');
  const serve = () => startServer(process.execPath, [...CLI_SOURCE, 'serve', '--port', '0', '--dir', site]);

  test('serves the site on the loopback address, each file with its type', async () => {
    const url = await serve();
    expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
    const page = await fetch(`${url}?game=abra`);
    expect([page.headers.get('content-type'), await page.text()]).toEqual(['text/html; charset=utf-8', '<p>Abra']);
    expect((await fetch(`${url}the%20game.js`)).headers.get('content-type')).toContain('text/javascript');
    expect((await fetch(url, { method: 'POST' })).status).toBe(405);
  });

  test('serves nothing from outside its folder, and outlives a bad address', async () => {
    const url = await serve();
    // Unlike fetch, this sends the path as it is written.
    const statusOf = async (path) => (await once(get(url, { path }), 'response'))[0].resume().statusCode;
    for (const path of ['/absent', '/../site-neighbour.txt', '/%2e%2e%2fsite-neighbour.txt', '/%', '/%00']) {
      expect(await statusOf(path), path).toBe(404);
    }
    expect(await statusOf('/')).toBe(200);
  });

  test('says when the port is taken or wrong, or the game is not built', async () => {
    const { port } = new URL(await serve());
    expectFailure(['serve', '--port', port, '--dir', site], `Port ${port} is taken`);
    expectFailure(['--port', 'eighty'], 'not "eighty"');
    expectFailure(['serve', '--dir', folder], 'npm run build');
  });
});
