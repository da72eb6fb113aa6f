import { MIN_PLAYERS } from '../../src/core/checks.ts';
import { range } from '../../src/core/lists.ts';
import { seededRandom } from '../../src/core/random.ts';
import { type Bot, GAME_IDS, type Rules } from '../../src/core/rules.ts';
import { GAMES } from '../../src/games/registry.ts';
import { builtLibrary, type Figure, percentile, whole } from './bench.ts';

const GAMES_AT_EACH_TABLE = 5;
const LIMIT_MS = 200;

/** How long the bot takes over each decision, in milliseconds, with itself in every seat. */
function timeDecisions<State, View>(rules: Rules<State, View, unknown>, bot: Bot<View>, tables: number[]): number[] {
  const times: number[] = [];
  for (const players of tables) {
    for (const seed of range(GAMES_AT_EACH_TABLE)) {
      const random = seededRandom(seed, players);
      let { state } = rules.start({ players, seed });
      for (let seat = rules.toAct(state); seat !== null; seat = rules.toAct(state)) {
        const view = rules.view(state, seat);
        const start = performance.now();
        const move = bot(view, random);
        times.push(performance.now() - start);
        state = rules.apply(state, move).state;
      }
    }
  }
  return times;
}

export async function measureThinking(): Promise<Figure[]> {
  const { games, bots } = await builtLibrary();
  const timesByGame = GAME_IDS.map((game) => {
    const tables = range(GAMES[game].engine.maxPlayers + 1).slice(MIN_PLAYERS);
    return [game, timeDecisions<unknown, unknown>(games[game], bots[game].master as Bot<unknown>, tables)] as const;
  });
  return timesByGame.map(([game, times]) => ({
    name: `A decision of \`master\` in \`${game}\`, 95th percentile`,
    measured: `${percentile(times, 0.95).toFixed(1)} ms (longest ${whole(percentile(times, 1))} ms, of ${whole(times.length)})`,
    target: `${LIMIT_MS} ms or less`,
    isMet: percentile(times, 0.95) <= LIMIT_MS,
  }));
}
