// Checks a game's puzzles again, drops those that fail, and fills the set from seeded matches:
// tsx scripts/puzzles/mine.ts GAME
import { isOneOf, itemAt, lastOf, range, repeat } from '../../src/core/lists.ts';
import { openMatch, replaySteps } from '../../src/core/match.ts';
import { DIFFICULTIES, type MinedPuzzle } from '../../src/core/puzzles.ts';
import { STREAMS, seededRandom, shuffled } from '../../src/core/random.ts';
import { newRecord } from '../../src/core/record.ts';
import {
  type Bot,
  GAME_IDS,
  type GameEvent,
  type GameState,
  type GameView,
  type Random,
} from '../../src/core/rules.ts';
import { GAMES } from '../../src/games/registry.ts';
import { anyOf } from '../any-of.ts';
import { playMatch } from '../review/play-match.ts';
import { readPuzzles, writePuzzles } from './puzzles-file.ts';
import type { PuzzleSearch } from './search.ts';

const FIRST_SEED = 14_000;
const TABLE_SIZES = [2, 3, 2, 4, 3];
/** A bot finds an answer if it plays it in at least half of this many tries. */
const TRIES = 6;
/** No one kind of move is more than this share of a difficulty, so that the answers cannot be guessed. */
const MOST_ALIKE = 0.4;

const [game] = process.argv.slice(2);
if (!isOneOf(GAME_IDS, game)) throw new Error('Usage: mine.ts GAME');

const { engine, bots } = GAMES[game];
const { search }: { search: PuzzleSearch } = await import(`../${game}/puzzle-search.ts`);
const { each } = search;
const [easy, medium, hard] = await Promise.all([bots.easy(), bots.medium(), bots.hard()]);
const viewOf = (state: GameState) => engine.view(state, state.toAct);

function finds(bot: Bot<GameView>, start: GameState, answer: readonly string[], random: Random): boolean {
  function playsIt(state: GameState, [move, ...rest]: readonly string[]): boolean {
    if (move === undefined) return true;
    return bot(viewOf(state), random) === move && playsIt(lastOf(engine.play(state, move)).state, rest);
  }
  return 2 * range(TRIES).filter(() => playsIt(start, answer)).length >= TRIES;
}

function eventsOf(state: GameState, [move, ...rest]: readonly string[]): GameEvent[] {
  if (move === undefined) return [];
  const steps = engine.play(state, move);
  return [...steps.map(({ event }) => event), ...eventsOf(lastOf(steps).state, rest)];
}

const difficultyOf = (state: GameState, answer: readonly string[], random: Random) =>
  search.difficultyOf((level) => !finds({ easy, medium, hard }[level], state, answer, random));

const before = readPuzzles(game);
const found = before.flatMap((puzzle): MinedPuzzle[] => {
  const { seed, players, moves, answer } = puzzle;
  const seats = repeat({ name: '', player: 'master' as const }, players);
  const match = openMatch(engine, { ...newRecord(game, seats, seed), moves: moves.split(',') });
  const solution = search.check(match.view(match.view(null).toAct), answer, seededRandom(STREAMS.coach, seed));
  console.log(`seed ${seed}: ${solution ? 'kept' : 'dropped'}`);
  return solution ? [{ ...puzzle, ...solution }] : [];
});
writePuzzles(game, found);

function isWanted(difficulty: number, answer: readonly string[]): boolean {
  const level = found.filter((puzzle) => puzzle.difficulty === difficulty);
  const alike = level.filter((puzzle) => search.kindOf(puzzle.answer) === search.kindOf(answer));
  return level.length < each && alike.length < MOST_ALIKE * each;
}

// Players' progress names a puzzle by its seed, so none is used twice.
const firstSeed = Math.max(FIRST_SEED, ...before.map(({ seed }) => seed + 1));
for (let seed = firstSeed; found.length < each * DIFFICULTIES.length; seed++) {
  const [players, random] = [itemAt(TABLE_SIZES, seed % TABLE_SIZES.length), seededRandom(seed)];
  const record = playMatch(
    game,
    range(players).map(() => anyOf([medium, hard], random)),
    seed,
    random,
  );
  const states = replaySteps(engine, record).map((steps) => lastOf(steps).state);
  for (const moveCount of shuffled(range(record.moves.length), random)) {
    const state = itemAt(states, moveCount);
    const answer = search.candidate(viewOf(state));
    const difficulty = answer && difficultyOf(state, answer, random);
    if (!answer || difficulty === null || !isWanted(difficulty, answer)) continue;
    if (search.backfires?.(eventsOf(state, answer), state.toAct)) continue;
    if (search.looksClear?.(viewOf(state), answer, random) === false) continue;
    const solution = search.check(viewOf(state), answer, random);
    if (!solution) continue;
    found.push({ difficulty, seed, players, ...solution, moves: record.moves.slice(0, moveCount).join() });
    writePuzzles(game, found);
    console.log(`seed ${seed}: new, ${DIFFICULTIES[difficulty]}, ${search.kindOf(answer)}`);
    // Two puzzles from one match would be too alike.
    break;
  }
}
