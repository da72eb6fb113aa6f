// Times the same matches at normal speed in one or more built sites, on a clock that jumps from frame to frame.
import type { Browser } from '@playwright/test';
import { seatsFor } from '../src/app/tables.ts';
import { sum } from '../src/core/lists.ts';
import { openMatch } from '../src/core/match.ts';
import type { PlayerKind } from '../src/core/players.ts';
import { botSeed, seededRandom } from '../src/core/random.ts';
import { type MatchRecord, newRecord } from '../src/core/record.ts';
import { GAME_IDS } from '../src/core/rules.ts';
import { GAMES } from '../src/games/registry.ts';
import { fragmentOf, visit } from './bench/bench.ts';
import { inBrowser } from './browser.ts';
import { serveFolder } from './static-server.ts';

const SEEDS = [1, 2, 3];

declare global {
  /** Lets a 60th of a second pass. */
  function nextFrame(): Promise<void>;
}

/** Runs in the page. Time passes only in `nextFrame`, and never while a bot thinks. Nothing is painted. */
function takeOverClocks(): void {
  const [timers, frames] = [new Map<number, [number, () => void]>(), new Map<number, FrameRequestCallback>()];
  const [epoch, { port1, port2 }, post] = [Date.now(), new MessageChannel(), Worker.prototype.postMessage];
  const nextTask = () => new Promise((resolve) => Object.assign(port1, { onmessage: resolve }) && port2.postMessage(0));
  let [now, id, answer] = [0, 0, Promise.resolve<unknown>(null)];
  performance.now = () => now;
  Date.now = () => epoch + Math.floor(now);
  Object.assign(window, {
    setTimeout: (action: () => void, delay = 0) => timers.set(++id, [now + delay, action]) && id,
    clearTimeout: (timer: number) => timers.delete(timer),
    requestAnimationFrame: (action: FrameRequestCallback) => frames.set(++id, action) && id,
    cancelAnimationFrame: (frame: number) => frames.delete(frame),
    async nextFrame() {
      now += 1000 / 60;
      for (const [timer, [due, action]] of [...timers]) {
        if (due > now || !timers.delete(timer)) continue;
        action();
        await nextTask();
      }
      await answer;
      for (const [frame, action] of [...frames]) if (frames.delete(frame)) action(now);
      await nextTask();
    },
  });
  Worker.prototype.postMessage = function (message: unknown) {
    answer = new Promise((resolve) => this.addEventListener('message', resolve, { once: true }));
    post.call(this, message);
  };
  for (const name of ['drawImage', 'fill', 'stroke', 'fillRect', 'clearRect', 'fillText', 'strokeText', 'clip'])
    Object.assign(CanvasRenderingContext2D.prototype, { [name]: () => {} });
}

/** Runs in the page. Makes each move and passes each result at once. Returns the seconds from the first move to the results. */
async function playAll(moves: string[]): Promise<number> {
  const find = (selector: string) => document.querySelector<HTMLElement>(selector);
  document.documentElement.style.visibility = 'hidden';
  let start: number | undefined;
  while (!find('main[data-status="over"]')) {
    if (find('main[data-status="paused"]')) find('[data-action="continue"]')?.click();
    if (find('main[data-status="input"]')) {
      start ??= performance.now();
      const button = find(`[data-move="${moves[0]}"]`);
      const press = button ?? find('[data-action="use-potion"]');
      if (!press) throw new Error(`The page does not offer "${moves[0]}".`);
      press.click();
      if (button) moves.shift();
    }
    await nextFrame();
  }
  if (moves.length > 0 || start === undefined) throw new Error('The page played another match.');
  return (performance.now() - start) / 1000;
}

/** The person's moves, if they play as `easy` does against bots that are seeded as the page seeds them. */
async function movesOfPerson(record: MatchRecord): Promise<string[]> {
  const { engine, bots } = GAMES[record.game];
  const bot = await bots.easy();
  const [moves, own]: [string[], string[]] = [[], []];
  for (;;) {
    const match = openMatch(engine, { ...record, moves });
    const seat = match.view(null).toAct;
    if (seat === null) return own;
    const move = bot(match.view(seat), seededRandom(botSeed(record.seed, moves.length)));
    moves.push(move);
    if (seat === 0) own.push(move);
  }
}

async function secondsOf(browser: Browser, url: string, record: MatchRecord): Promise<number> {
  const moves = await movesOfPerson(record);
  return visit(browser, async (page) => {
    await page.addInitScript(takeOverClocks);
    await page.goto(`${url}?mute=1&renderer=canvas${fragmentOf(record)}`);
    return page.evaluate(playAll, moves);
  });
}

await inBrowser(async (browser) => {
  for (const folder of process.argv.length > 2 ? process.argv.slice(2) : ['dist']) {
    const site = await serveFolder(folder);
    for (const game of GAME_IDS) {
      for (const players of [2, 3, GAMES[game].engine.maxPlayers]) {
        const seats = seatsFor(['human', ...Array<PlayerKind>(players - 1).fill('easy')]);
        const times = [];
        for (const seed of SEEDS) times.push(await secondsOf(browser, site.url, newRecord(game, seats, seed)));
        const each = times.map((time) => time.toFixed(1)).join(', ');
        console.log(`${folder}: ${game}, ${players} seats: ${(sum(times) / times.length).toFixed(1)} s (${each})`);
      }
    }
    site.close();
  }
});
