import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { resultTable } from '../src/cli/arena/display.ts';
import { parseArguments } from '../src/cli/arena/options.ts';
import { playGame } from '../src/cli/arena/play.ts';
import { openMatch } from '../src/core/match.ts';
import { readRecord } from '../src/core/read-record.ts';
import { Refusal } from '../src/core/refusal.ts';
import { GAMES } from '../src/games/registry.ts';
import { bots, games } from '../src/index.ts';
import { explainRefusal } from '../src/text/refusal.ts';
import { startServer } from './cli/run-cli.ts';

const folder = mkdtempSync(join(tmpdir(), 'arena-'));
afterAll(() => rmSync(folder, { recursive: true }));

function botFile(name, source) {
  const path = join(folder, `${name} #1.mjs`);
  writeFileSync(path, source);
  return path;
}

// The built program starts in a fraction of the time that its source takes. This needs `npm run build`.
const CLI = 'lib/cli/main.js';
const arena = (...args) =>
  spawnSync(process.execPath, [CLI, 'arena', ...args], { encoding: 'utf8', env: { ...process.env, TMPDIR: folder } });

describe('the arena', () => {
  test.each(['abra', 'zoo'])('gives one result for a seed of %s, whatever the number of jobs', (game) => {
    const play = (...flags) => arena(game, 'easy', 'medium', 'easy', '--games', '30', '--json', ...flags);
    const alone = play('--seed', '5', '--jobs', '1');
    expect(alone).toMatchObject({ status: 0, stderr: '' });
    expect(play('--seed', '5', '--jobs', '2').stdout).toBe(alone.stdout);
    const { games, shares } = JSON.parse(alone.stdout);
    expect(games).toBe(30);
    expect(shares).toHaveLength(3);
    expect(shares[0] + shares[1] + shares[2]).toBeCloseTo(1, 12);
  });

  test('seats each bot in each seat, and credits the bot that won', () => {
    const seats = [];
    const winner = { name: 'winner', choose: bots.abra.medium };
    const loser = {
      name: 'loser',
      choose(view) {
        seats.push(view.seat);
        return view.phase === 'validating' ? 'decline' : games.abra.legalMoves(view)[0];
      },
    };
    const results = [0, 1, 2].map(
      (index) => playGame({ game: 'abra', seed: 1 }, [loser, winner, { ...winner }], index).winners,
    );
    expect([...new Set(seats)]).toEqual([0, 2, 1]);
    expect(results.flat()).not.toContain(0);
  });

  test('prints shares with their Wilson intervals', () => {
    const table = resultTable({ game: 'zoo', bots: ['hard', 'easy'], games: 100, seed: 3 }, [0.6, 0.4]);
    expect(table).toContain('hard   60.0%   50.2% to  69.1%');
  });

  test.each(['careful-bot.js', 'counting-bot.js'])('runs the example %s of the docs, by their command', (file) => {
    const page = readFileSync('docs/writing-a-bot.md', 'utf8');
    const example = readFileSync(`examples/${file}`, 'utf8');
    expect(page).toContain(example);
    expect(example.trim().split('\n').length).toBeLessThanOrEqual(20);
    const [, line] = new RegExp(`^npx abra-zoo arena (.*${file}.*)$`, 'm').exec(page);
    const run = arena(...line.replace(file, `examples/${file}`).split(' '));
    expect(run).toMatchObject({ status: 0, stderr: '' });
    const [, share] = new RegExp(`^examples/${file} +(\\d+\\.\\d)% +\\d+\\.\\d% to +\\d+\\.\\d%$`, 'm').exec(
      run.stdout,
    );
    expect(Number(share)).toBeGreaterThan(20);
  });

  test("saves every game's record, and the records bear out the shares", () => {
    const saveIn = join(folder, 'new/records');
    const run = arena('zoo', 'examples/counting-bot.js', 'easy', '--games', '10', '--save', saveIn);
    const files = readdirSync(saveIn);
    expect(files).toHaveLength(10);
    expect(run.stdout).toContain(`watch ${join(saveIn, 'zoo-seed-1-game-01.json')}`);
    const wins = files.map((file) => {
      const record = readRecord(readFileSync(join(saveIn, file)));
      const { winners } = openMatch(GAMES.zoo.engine, record).view(null);
      return winners.filter((seat) => record.seats[seat].name === 'counting-bot').length / winners.length;
    });
    expect(Number(/bot\.js +([\d.]+)%/.exec(run.stdout)[1])).toBe(10 * wins.reduce((sum, won) => sum + won));
  });

  test('saves a game up to its fault, and names a command that shows it', async () => {
    const source = `export default (view) => (view.turns.length < 2 ? 'draw green' : 'call')`;
    const [, file] = /move 3,.* To watch that game: .* watch "?(.*?)"?\n$/.exec(
      arena('abra', botFile('late', source), 'easy').stderr,
    );
    const record = readRecord(readFileSync(file));
    expect(record).toMatchObject({
      seats: [{ name: 'late #1' }, { player: 'easy' }],
      moves: ['draw green', expect.any(String)],
    });
    const url = await startServer(process.execPath, [CLI, 'watch', file]);
    const [, encoded] = /#replay=([\w-]+)/.exec(await (await fetch(url)).text());
    expect(JSON.parse(Buffer.from(encoded, 'base64url'))).toEqual(record);
    expect(await (await fetch(new URL('./', url))).text()).toContain('<title>Abra');
  });

  test('leaves no process behind when it is killed while a bot loops', async () => {
    const source = `import { writeSync } from 'node:fs';
      export default () => { writeSync(2, 'looping'); for (const end = Date.now() + 150_000; Date.now() < end; ); }`;
    const run = spawn(process.execPath, [CLI, 'arena', 'abra', botFile('loops', source), 'easy', '--jobs', '1']);
    await once(run.stderr, 'data');
    run.kill('SIGKILL');
    // The worker shares this pipe, so it closes only when the worker has ended too.
    expect(await once(run, 'close')).toEqual([null, 'SIGKILL']);
  });

  test('lets a bot change its view and print, with no effect on the result', () => {
    const source = (mischief) => `export default (view) => {
      const move = view.phase === 'validating' ? 'take' : 'draw ' + (view.piles.green.length ? 'green' : 'red');
      ${mischief}
      return move;
    };`;
    const mischief = `view.scores.fill(21); view.piles.green.length = 0; view.history.length = 0; console.log('hello');`;
    const play = (path) => arena('abra', path, 'easy', '--games', '10', '--jobs', '1', '--json').stdout;
    const plain = play(botFile('plain', source('')));
    expect(plain).toMatch(/^\{"games":10,/);
    expect(play(botFile('meddler', source(mischief)))).toBe(plain);
  });

  test.each([
    [
      'throws',
      'export default () => { throw new Error("no\\nidea"); }',
      /Game 1 .*move 1.*threw: no idea \(.*throws #1\.mjs, line 1\)/,
    ],
    ['throws an object', 'export default () => { throw { why: "lost" }; }', /threw: \{ why: 'lost' \}/],
    ['cheats', 'export default () => "take"', /Game 1 .*move 1.*"take" is illegal: no diploma/],
    ['is async', 'export default async () => { throw new Error("late"); }', /promise.*as a string/],
    ['exits', 'export default () => process.exit(3)', /exit status 3/],
    ['is no function', 'export default 7', /default export .* is not a function/],
    ['does not parse', '\n\nexport default (;', /Cannot load the bot.*Unexpected token.*parse #1\.mjs, line 3\)/],
    [
      'never takes a diploma',
      `export default (view) => view.phase === 'validating' ? 'decline' : 'draw ' + (view.piles.red.length ? 'red' : 'blue')`,
      /not over after 10,000 moves/,
    ],
  ])('names the cause in one line when a bot %s', (name, source, cause) => {
    const path = botFile(name, source);
    const run = arena('abra', path, path, '--games', '2', '--jobs', '1');
    expect(run).toMatchObject({ status: 1, stdout: '' });
    expect(run.stderr).toMatch(/^.+\n$/);
    expect(run.stderr).toMatch(cause);
  });

  test.each([
    ['', /Name a game/],
    ['chess easy easy', /no game "chess"/],
    ['abra easy', /2 to 5 bots, not 1/],
    ['abra easy easy easy easy easy easy', /2 to 5 bots, not 6/],
    ['zoo easy hrad', /no bot "hrad"/],
    ['zoo easy easy --games 0', /--games must be/],
    ['zoo easy easy --games 1.5', /--games must be/],
    ['zoo easy easy --jobs many', /--jobs must be/],
    ['zoo easy easy --seed 4294967296', /seed must be/],
    ['zoo easy easy --option limit', /NAME=VALUE/],
    ['zoo easy easy --option goal=12', /no house rule "goal"/],
    ['zoo easy easy --option limit=9', /limit cannot be .*10–50/],
    ['zoo easy easy --fast', /--fast/],
  ])('refuses "%s"', (line, cause) => {
    const parse = () => {
      try {
        parseArguments(line.split(' ').filter(Boolean));
      } catch (error) {
        throw error instanceof Refusal ? new Error(explainRefusal(error)) : error;
      }
    };
    expect(parse).toThrow(cause);
  });
});
