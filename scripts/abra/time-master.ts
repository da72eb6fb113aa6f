// Prints how long `master` takes over a decision, in CPU time so that a busy machine counts for less.
import { itemAt, lastOf, range } from '../../src/core/lists.ts';
import { seededRandom } from '../../src/core/random.ts';
import { master } from '../../src/games/abra/bots/master.ts';
import { abraEngine } from '../../src/games/abra/engine/index.ts';

const GAMES = 20;

for (const players of [2, 3, 4, 5]) {
  const times: number[] = [];
  for (const seed of range(GAMES)) {
    let { state } = lastOf(abraEngine.open({ players, seed }));
    while (state.toAct !== null) {
      const before = process.cpuUsage();
      const move = master(abraEngine.view(state, state.toAct), seededRandom(seed));
      const { user, system } = process.cpuUsage(before);
      times.push((user + system) / 1000);
      state = lastOf(abraEngine.play(state, move)).state;
    }
  }
  times.sort((one, other) => one - other);
  const at = (quantile: number) => `${itemAt(times, Math.ceil(quantile * times.length) - 1).toFixed(0)} ms`;
  console.log(`${players} players, ${times.length} decisions: median ${at(0.5)}, p95 ${at(0.95)}, longest ${at(1)}`);
}
