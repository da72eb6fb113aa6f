import * as v from 'valibot';
import { parseRecord } from '../core/parse-record.ts';
import type { Puzzle } from '../core/puzzles.ts';
import type { GameId } from '../core/rules.ts';
import type { GameStorage } from './storage.ts';
import { mergeRule, readStored, type StoredFormat } from './stored.ts';

const FOLDER = 'puzzles:';
const FORMAT = 1;
/** Past this many open mistakes a new one takes the oldest's place, so that the list never becomes a chore. */
const MISTAKES_KEPT = 20;

const ProgressSchema = v.object({
  format: v.literal(FORMAT),
  /** The ids of the puzzles that were answered at the first try, the player's own mistakes included. */
  solved: v.array(v.string()),
  /** Those that were got wrong and are still open, the latest last. */
  missed: v.array(v.string()),
  /** The player's own mistakes that are still open, the latest last. */
  mistakes: v.array(
    v.object({ id: v.string(), record: v.pipe(v.unknown(), v.transform(parseRecord)), answer: v.array(v.string()) }),
  ),
});

export interface PuzzleProgress {
  readonly format: typeof FORMAT;
  readonly solved: readonly string[];
  readonly missed: readonly string[];
  readonly mistakes: readonly Puzzle[];
}

const progressFormat: StoredFormat<PuzzleProgress> = {
  format: FORMAT,
  parse: (value) => v.parse(ProgressSchema, value),
};

const NO_PROGRESS: PuzzleProgress = { format: FORMAT, solved: [], missed: [], mistakes: [] };

export const puzzleProgress = (storage: GameStorage, game: GameId) =>
  readStored(storage, FOLDER + game, progressFormat) ?? NO_PROGRESS;

export const solvedCount = (storage: GameStorage, game: GameId) => puzzleProgress(storage, game).solved.length;

/** What is solved stays solved, so that a second review of a match or an old export cannot bring a mistake back. */
function joined(own: PuzzleProgress, added: PuzzleProgress): PuzzleProgress {
  const solved = [...new Set([...own.solved, ...added.solved])];
  const isOpen = (id: string) => !solved.includes(id);
  const newMistakes = added.mistakes.filter(({ id }) => !own.mistakes.some((known) => known.id === id));
  return {
    format: FORMAT,
    solved,
    missed: [...new Set([...own.missed, ...added.missed])].filter(isOpen),
    mistakes: [...own.mistakes, ...newMistakes].filter(({ id }) => isOpen(id)),
  };
}

export function addPuzzleProgress(storage: GameStorage, game: GameId, added: Partial<PuzzleProgress>): void {
  const own = puzzleProgress(storage, game);
  // What is missed again goes to the back of the queue.
  const missed = own.missed.filter((id) => !added.missed?.includes(id));
  const both = joined({ ...own, missed }, { ...NO_PROGRESS, ...added });
  const mistakes = both.mistakes.slice(-Math.max(MISTAKES_KEPT, own.mistakes.length));
  storage.write(FOLDER + game, JSON.stringify({ ...both, mistakes }));
}

export const puzzlesMerge = mergeRule(FOLDER, progressFormat, joined);
