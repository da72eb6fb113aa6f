import { attempt, runnerUpTo } from '../../src/app/puzzles/attempt.ts';
import { minedPuzzles } from '../../src/app/puzzles/puzzle-list.ts';
import { run } from '../../src/app/worker/jobs.ts';
import { range, repeat } from '../../src/core/lists.ts';
import { seededRandom } from '../../src/core/random.ts';
import { rulesOf } from '../../src/core/rules.ts';
import { GAMES } from '../../src/games/registry.ts';
import { openTab } from '../app/open-tab.ts';
import { stateOf } from '../browser/helpers/records.ts';

/** Each puzzle of a game, as the engine's state with the answer and the runner-up. */
export async function puzzleCases(game) {
  const cases = [];
  for (const puzzle of await minedPuzzles(openTab(), game)) {
    const { made } = await attempt(openTab(), puzzle, puzzle.answer, run);
    cases.push({ state: stateOf(puzzle.record), best: made, runnerUp: await runnerUpTo(openTab(), puzzle, run) });
  }
  return cases;
}

/** The same for hints, at a few places in each of some seeded matches between bots of one level. */
export async function hintCases(game, { matches, each, levels, optionsOf = () => ({}) }) {
  const [rules, cases] = [rulesOf(GAMES[game].engine), []];
  for (const seed of range(matches)) {
    const [players, level, random] = [2 + (seed % 3), levels[seed % levels.length], seededRandom(seed)];
    const bot = await GAMES[game].bots[level]();
    const states = [];
    for (let { state } = rules.start({ players, seed, options: optionsOf(seed) }); state.toAct !== null; ) {
      // A card from the hand and its claim are one choice.
      if (state.phase !== 'claiming' || state.pile.at(-1).from === 'deck') states.push(state);
      state = rules.apply(state, bot(rules.view(state, state.toAct), random)).state;
    }
    for (const index of range(each)) {
      const state = states[Math.floor(((index + random()) * states.length) / each)];
      const view = rules.view(state, state.toAct);
      cases.push({ state, bot, ...(await run('advise', { view, seed, rivals: repeat({ level }, players) })) });
    }
  }
  return cases.filter(({ runnerUp }) => runnerUp);
}

/** Runs the check of the one pattern that a sentence fits, with the numbers in it. */
export function checkSentence(sentence, checks) {
  const fitting = checks.filter(([pattern]) => pattern.test(sentence));
  if (fitting.length !== 1) throw new Error(`${fitting.length} checks fit "${sentence}".`);
  fitting[0][1](...(sentence.match(/\d+(\.\d+)?/g) ?? []).map(Number));
}
