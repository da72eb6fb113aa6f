import { itemAt, lastOf } from '../../core/lists.ts';
import { botSeed } from '../../core/random.ts';
import type { GameId } from '../../core/rules.ts';
import { GAMES } from '../../games/registry.ts';
import { DAILY_TABLE, dailySeed } from '../daily.ts';
import { runJob } from '../worker/run-job.ts';

async function playAsMaster(game: GameId, day: string): Promise<number> {
  const { engine } = GAMES[game];
  const seed = dailySeed(game, day);
  let { state } = lastOf(engine.open({ players: DAILY_TABLE.length, seed }));
  for (let moveCount = 0; state.toAct !== null; moveCount++) {
    const player = itemAt(DAILY_TABLE, state.toAct);
    const [level, view] = [player === 'human' ? 'master' : player, engine.view(state, state.toAct)] as const;
    ({ state } = lastOf(engine.play(state, await runJob('move', { level, view, seed: botSeed(seed, moveCount) }))));
  }
  return itemAt(state.scores, DAILY_TABLE.indexOf('human'));
}

const pars = new Map<string, Promise<number>>();

/** What `master` scores in the player's seat of a daily deal, against the same rivals. It is played out once a visit. */
export function parOf(game: GameId, day: string): Promise<number> {
  const key = `${game} ${day}`;
  const par = pars.get(key) ?? playAsMaster(game, day);
  pars.set(key, par);
  par.catch(() => pars.delete(key));
  return par;
}
