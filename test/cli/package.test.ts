// Needs `npm run build`. `npm run test:git-install` installs the last commit by its git URL.
import { execFile, execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { bots } from '../../src/index.ts';
import { joinTable } from '../../src/online/index.ts';
import results from '../fixtures/results.json' with { type: 'json' };
import { scratchFolder, startServer } from './run-cli.ts';

const folder = scratchFolder();
const project = join(folder, 'project');
const installedCli = join(project, 'node_modules/abra-zoo', manifest.bin['abra-zoo']);
// Every program is started through Node, because on Windows `npm` and the files of `.bin` need a shell.
const run = (script, args, cwd = project) =>
  execFileSync(process.execPath, [script, ...args], { cwd, encoding: 'utf8' });
const NPM = process.env.npm_execpath;

const BOT_AUTHORS_PROGRAM = `
import * as library from 'abra-zoo';
import { type AbraView, type Bot, bots, games } from 'abra-zoo';

const mine: Bot<AbraView> = (view, random) => bots.abra.hard(view, random);
let { state } = games.abra.start({ players: 3, seed: 7 });
for (let seat = games.abra.toAct(state); seat !== null; seat = games.abra.toAct(state)) {
  state = games.abra.apply(state, mine(games.abra.view(state, seat), Math.random)).state;
}
// @ts-expect-error The types are real: one game's bot does not take the other's view.
() => bots.zoo.easy(games.abra.view(state, 0), Math.random);
console.log(JSON.stringify([Object.keys(library), Math.max(...games.abra.scores(state)) >= 22]));
`;

const ONLINE_PROGRAM = `
import { bots, type ZooView } from 'abra-zoo';
import { createTable, joinTable, type MatchRecord } from 'abra-zoo/online';

declare const process: { argv: string[] };
const server = process.argv[2] ?? '';
const code: string = await createTable(server, { game: 'zoo', seats: ['human', 'master'] });
const me = await joinTable<ZooView>(server, code, { name: 'Mei' });
const record = await new Promise<MatchRecord>((resolve) =>
  me.subscribe(({ view, record }) => {
    if (record) resolve(record);
    else if (view.toAct === me.seat) me.move(bots.zoo.easy(view, Math.random));
  }),
);
me.close();
// @ts-expect-error The types are real.
() => createTable(server, { game: 'chess', seats: [] });
console.log(JSON.stringify(record));
`;

/** Packs a copy without scripts, because `prepare` would build again under the feet of other tests. */
function packTarball() {
  const copy = join(folder, 'copy');
  for (const path of [...manifest.files, 'LICENSE']) cpSync(path, join(copy, path), { recursive: true });
  writeFileSync(join(copy, 'package.json'), JSON.stringify({ ...manifest, scripts: {} }));
  return join(copy, run(NPM, ['pack', '--silent'], copy).trim());
}

const compile = (file) =>
  run(resolve('node_modules/typescript/bin/tsc'), ['--strict', '--module', 'nodenext', '--target', 'es2022', file]);

beforeAll(() => {
  mkdirSync(project);
  writeFileSync(join(project, 'package.json'), '{ "type": "module" }');
  const source = import.meta.env.MODE === 'git' ? `git+${pathToFileURL('.')}` : packTarball();
  run(NPM, ['install', '--no-audit', '--no-fund', source]);
}, 600_000);

test('the library compiles with its types and plays a game', () => {
  writeFileSync(join(project, 'play.ts'), BOT_AUTHORS_PROGRAM);
  compile('play.ts');
  expect(JSON.parse(run('play.js', []))).toEqual([['bots', 'games'], true]);
});

test('the library imports nothing, so a worker can load it', () => {
  expect(readFileSync(join(project, 'node_modules/abra-zoo/lib/index.js'), 'utf8')).not.toMatch(/^import |\bimport\(/m);
});

test('abra-zoo replays a record, and runs an arena with a bot of your own', () => {
  const replayed = run(NPM, ['exec', '--no', '--', 'abra-zoo', 'replay', resolve('test/fixtures/zoo-3.json')]);
  expect(JSON.parse(replayed)).toEqual({ over: true, ...results['zoo-3.json'] });
  writeFileSync(join(project, 'bot.js'), `import { bots } from 'abra-zoo'; export default bots.abra.medium;`);
  const arena = run(installedCli, ['arena', 'abra', './bot.js', 'easy', '--games', '4', '--seed', '1', '--json']);
  expect(JSON.parse(arena)).toEqual({ games: 4, shares: [expect.any(Number), expect.any(Number)] });
});

test('abra-zoo alone serves the game, with its notices', async () => {
  const url = await startServer(process.execPath, [installedCli]);
  const [, script] = /<script[^>]* src="([^"]+)"/.exec(await (await fetch(url)).text());
  expect((await fetch(new URL(script, url))).status).toBe(200);
  const notices = await (await fetch(`${url}third-party-notices.txt`)).text();
  for (const name of [
    'phaser',
    'howler',
    'xstate',
    'preact',
    'fredoka',
    'huninn',
    'nunito',
    'jua',
    'zcool',
    'zen-maru',
  ]) {
    expect(notices).toContain(name);
  }
});

test('the installed package hosts a table, at which a typed program plays its bot', async () => {
  const url = await startServer(process.execPath, [
    installedCli,
    '--port',
    '0',
    '--database',
    join(folder, 'tables.sqlite'),
  ]);
  writeFileSync(join(project, 'online.ts'), ONLINE_PROGRAM);
  compile('online.ts');
  writeFileSync(join(project, 'online.json'), run('online.js', [url]));
  expect(JSON.parse(run(installedCli, ['replay', 'online.json'])).over).toBe(true);
});

test('the example seats its bot against a person', async () => {
  const url = await startServer(process.execPath, [installedCli, '--port', '0']);
  cpSync('examples', join(project, 'examples'), { recursive: true });
  const example = promisify(execFile)(process.execPath, ['examples/online-bot.js', url], { cwd: project });
  onTestFinished(() => void example.child.kill());
  const [, code] = /#table=(\w+)/.exec((await once(example.child.stdout, 'data'))[0]);
  const mei = await joinTable(url, code, { name: 'Mei' });
  onTestFinished(mei.close);
  mei.subscribe(({ view }) => view.toAct === mei.seat && mei.move(bots.abra.easy(view, Math.random)));
  expect(await example).toEqual({ stdout: expect.stringMatching(/\nWon by (Mei|My bot)/), stderr: '' });
});
