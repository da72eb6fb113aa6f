import { readFileSync, writeFileSync } from 'node:fs';
import type { MinedPuzzle } from '../../src/core/puzzles.ts';
import type { GameId } from '../../src/core/rules.ts';

const fileOf = (game: GameId) => new URL(`../../src/games/${game}/puzzles.json`, import.meta.url);

export const readPuzzles = (game: GameId): MinedPuzzle[] => JSON.parse(readFileSync(fileOf(game), 'utf8'));

/** One puzzle a line, the easiest first. */
export function writePuzzles(game: GameId, puzzles: readonly MinedPuzzle[]): void {
  const rounded = (_: string, value: unknown) => (typeof value === 'number' ? Number(value.toFixed(3)) : value);
  const graded = [...puzzles].sort((first, second) => first.difficulty - second.difficulty);
  writeFileSync(fileOf(game), `[\n${graded.map((puzzle) => JSON.stringify(puzzle, rounded)).join(',\n')}\n]\n`);
}
