import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { resultTable } from '../src/cli/arena/display.ts';
import { parseOptions } from '../src/cli/arena/options.ts';
import { playGame } from '../src/cli/arena/play.ts';
import { bots, games } from '../src/index.ts';

const folder = mkdtempSync(join(tmpdir(), 'arena-'));
afterAll(() => rmSync(folder, { recursive: true }));

function botFile(name, source) {
  const path = join(folder, `${name} #1.mjs`);
  writeFileSync(path, source);
  return path;
}

const arena = (...args) =>
  spawnSync(process.execPath, ['--import', 'tsx', 'src/cli/main.ts', 'arena', ...args], { encoding: 'utf8' });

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
    const results = [0, 1, 2].map((index) =>
      playGame({ game: 'abra', seed: 1 }, [loser, winner, { ...winner }], index),
    );
    expect([...new Set(seats)]).toEqual([0, 2, 1]);
    expect(results.flat()).not.toContain(0);
  });

  test('prints shares with their Wilson intervals', () => {
    const table = resultTable({ game: 'zoo', bots: ['hard', 'easy'], games: 100, seed: 3 }, [0.6, 0.4]);
    expect(table).toContain('hard   60.0%   50.2% to  69.1%');
  });

  test('runs the example of the docs, by their command', () => {
    const page = readFileSync('docs/writing-a-bot.md', 'utf8');
    const example = readFileSync('examples/careful-bot.js', 'utf8');
    expect(page).toContain(example);
    expect(example.trim().split('\n').length).toBeLessThanOrEqual(20);
    const run = arena(...page.match(/^npm run -s cli -- arena (.*)$/m)[1].split(' '));
    expect(run).toMatchObject({ status: 0, stderr: '' });
    expect(run.stdout).toMatch(/^examples\/careful-bot\.js +\d+\.\d% +\d+\.\d% to +\d+\.\d%$/m);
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
    ['throws', 'export default () => { throw new Error("no\\nidea"); }', /Game 1 .*move 1.*threw: no idea/],
    ['cheats', 'export default () => "take"', /Game 1 .*move 1.*"take" is illegal: no diploma/],
    ['is async', 'export default async () => { throw new Error("late"); }', /promise.*as a string/],
    ['exits', 'export default () => process.exit(3)', /exit status 3/],
    ['is no function', 'export default 7', /default export .* is not a function/],
    ['does not parse', 'export default (', /Cannot load the bot/],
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
    ['zoo easy easy --fast', /--fast/],
  ])('refuses "%s"', (line, cause) => {
    expect(() => parseOptions(line.split(' ').filter(Boolean))).toThrow(cause);
  });
});
