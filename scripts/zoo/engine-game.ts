import { itemAt } from '../../src/core/lists.ts';
import { seededRandom } from '../../src/core/random.ts';
import { type Bot, rulesOf } from '../../src/core/rules.ts';
import { zooEngine } from '../../src/games/zoo/engine/index.ts';
import type { ZooOptions } from '../../src/games/zoo/engine/options.ts';
import type { ZooState, ZooView } from '../../src/games/zoo/engine/types.ts';

export const rules = rulesOf(zooEngine);

/** Every state of one game under the real engine, the finished one last. */
export function statesOf(seats: readonly Bot<ZooView>[], seed: number, options?: ZooOptions): ZooState[] {
  const random = seededRandom(seed);
  let { state } = rules.start({ players: seats.length, seed, options });
  const states = [state];
  while (state.toAct !== null) {
    state = rules.apply(state, itemAt(seats, state.toAct)(rules.view(state, state.toAct), random)).state;
    states.push(state);
  }
  return states;
}

export const shareOf = ({ winners }: ZooState, seat: number) => (winners.includes(seat) ? 1 / winners.length : 0);

export const percent = (share: number, decimals = 0) => `${(100 * share).toFixed(decimals)}%`;

export { printRow } from '../print-row.ts';
