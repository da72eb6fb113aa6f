import fc from 'fast-check';
import { range } from '../../src/core/lists.ts';
import { seededRandom } from '../../src/core/random.ts';
import { rulesOf } from '../../src/core/rules.ts';
import { BOX, byPile } from '../../src/games/abra/engine/cards.ts';
import { abraEngine } from '../../src/games/abra/engine/index.ts';
import { anyOptions, randomGame, stacked } from '../engines/random-play.ts';
import { TWINS } from '../engines/twins.ts';

const rules = rulesOf(abraEngine);
const replay = (state, moves) => moves.reduce((before, move) => rules.apply(before, move).state, state);

export const viewOf = (state) => rules.view(state, state.toAct);

/** A mix of house rules, the same for each seed. */
export const optionsOf = (seed) => fc.sample(anyOptions(abraEngine.options), { seed, numRuns: 1, unbiased: true })[0];

/** A first exam with these cards on top of its piles, played from these scores. */
export function stateAfter(tops, moves, scores = [0, 0], options = {}) {
  const deal = [byPile((pile) => stacked(BOX[pile], tops[pile] ?? []))];
  return replay({ ...rules.start({ players: scores.length, seed: 1, deal, options }).state, scores }, moves);
}

/** Pairs of the mover's views, from a random game and from one that differs only in what the mover cannot know. */
export function twinViews(players, count) {
  const { states, moves } = randomGame(rules, { players, seed: players });
  return range(count).map((index) => {
    const length = Math.floor(((index + 0.5) * moves.length) / count);
    const soFar = { states: states.slice(0, length + 1), moves: moves.slice(0, length) };
    const twin = TWINS.abra(soFar, states[length].toAct, seededRandom(index));
    const twinState = replay(rules.start({ players, seed: 999, deal: twin.deal }).state, twin.moves);
    return [viewOf(states[length]), viewOf(twinState)];
  });
}
