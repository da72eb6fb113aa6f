// Writes a game's puzzles.json from seeded matches: tsx scripts/puzzles/mine.ts GAME
import { isOneOf, itemAt, lastOf, range } from '../../src/core/lists.ts';
import { replaySteps } from '../../src/core/match.ts';
import { DIFFICULTIES, type MinedPuzzle } from '../../src/core/puzzles.ts';
import { seededRandom, shuffled } from '../../src/core/random.ts';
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
import { writePuzzles } from './puzzles-file.ts';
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

const found: { puzzle: MinedPuzzle; kind: string }[] = [];

function isWanted(difficulty: number, kind: string): boolean {
  const level = found.filter(({ puzzle }) => puzzle.difficulty === difficulty);
  return level.length < each && level.filter((other) => other.kind === kind).length < MOST_ALIKE * each;
}

let checked = 0;
for (let seed = FIRST_SEED; found.length < each * DIFFICULTIES.length; seed++) {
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
    const candidate = search.candidate(viewOf(state), random);
    const difficulty = candidate && difficultyOf(state, candidate.answer, random);
    if (!candidate || difficulty === null || !isWanted(difficulty, candidate.kind)) continue;
    if (search.backfires?.(eventsOf(state, candidate.answer), state.toAct)) continue;
    if (search.looksClear?.(viewOf(state), candidate.answer, random) === false) continue;
    checked++;
    const solution = search.check(viewOf(state), candidate.answer, random);
    if (!solution) continue;
    const moves = record.moves.slice(0, moveCount).join();
    found.push({ puzzle: { difficulty, seed, players, ...solution, moves }, kind: candidate.kind });
    console.log(
      `${found.length}: seed ${seed}, ${DIFFICULTIES[difficulty]}, ${candidate.kind}, after ${checked} checks`,
    );
    // Two puzzles from one match would be too alike.
    break;
  }
}

// Common kinds are found first, and would otherwise come in runs.
const puzzles = found.map(({ puzzle }) => puzzle);
writePuzzles(game, shuffled(puzzles, seededRandom(FIRST_SEED)));
