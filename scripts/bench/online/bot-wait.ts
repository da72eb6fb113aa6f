import { setTimeout as sleep } from 'node:timers/promises';
import { range, repeat } from '../../../src/core/lists.ts';
import { GAME_IDS } from '../../../src/core/rules.ts';
import { store, type Watchable } from '../../../src/core/store.ts';
import { GAMES } from '../../../src/games/registry.ts';
import { createTable, joinTable } from '../../../src/online/index.ts';
import { type Figure, percentile, whole } from '../bench.ts';
import { BUILT_CLI, withServer } from './players.ts';

const SHOWS = 40;
const WAITS = 300;
const PAUSE_MS = 30;
const TARGET_MS = 150;
/** Its master thinks longest. */
const [GAME] = GAME_IDS;

/** Plays against an `easy` bot, and times each of its moves from the move before. */
async function timeBot(url: string): Promise<number[]> {
  const [bot, waits] = [await GAMES[GAME].bots.easy(), [] as number[]];
  while (waits.length < WAITS) {
    const me = await joinTable(url, await createTable(url, { game: GAME, seats: ['human', 'easy'] }), { name: 'Mei' });
    let since: number | null = null;
    await new Promise((resolve) => {
      me.subscribe(({ view, record }) => {
        if (since !== null) waits.push(performance.now() - since);
        since = view.toAct === 1 ? performance.now() : null;
        if (record) resolve(null);
        else if (view.toAct === 0) void sleep(PAUSE_MS).then(() => me.move(bot(view, Math.random)));
      });
    });
    me.close();
  }
  return waits;
}

/** Keeps one table of masters going until it is done. */
async function watchShows(url: string, done: Watchable<boolean>): Promise<void> {
  while (!done.get()) {
    const watcher = await joinTable(url, await createTable(url, { game: GAME, seats: repeat('master', 3) }), {
      watch: true,
    });
    await new Promise((resolve) => {
      watcher.subscribe(({ record }) => record && resolve(null));
      done.watch(resolve);
    });
    watcher.close();
  }
}

export function measureBotWait(): Promise<Figure[]> {
  return withServer(BUILT_CLI, async ({ url }) => {
    const alone = await timeBot(url);
    const done = store(false);
    const shows = range(SHOWS).map(() => watchShows(url, done));
    await sleep(1000);
    const beside = await timeBot(url);
    done.set(true);
    await Promise.all(shows);
    const longest = Math.max(...beside);
    return [
      {
        name: `A person's wait for an \`easy\` bot beside ${SHOWS} tables of masters, longest of ${beside.length}`,
        measured: `${whole(longest)} ms (median ${percentile(beside, 0.5).toFixed(1)} ms)`,
        baseline: `${percentile(alone, 0.5).toFixed(1)} ms, median on an idle server`,
        target: `${TARGET_MS} ms or less`,
        isMet: longest <= TARGET_MS,
      },
    ];
  });
}
