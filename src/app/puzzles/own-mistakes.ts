import type { Puzzle } from '../../core/puzzles.ts';
import { hashSeed } from '../../core/random.ts';
import { type MatchRecord, recordUpTo, writeRecord } from '../../core/record.ts';
import { addPuzzleProgress } from '../../storage/puzzles.ts';
import type { GameStorage } from '../../storage/storage.ts';
import type { Review } from '../review/review-match.ts';

/** How many of one match's mistakes come back as puzzles. */
const EACH_MATCH = 2;

/** Named after the position alone, so that the same mistake in a retry or on another device is the same puzzle. */
function idOf({ standIns: _, ...position }: MatchRecord): string {
  const text = `${position.seats.length} ${writeRecord({ ...position, seats: [] })}`;
  return `own-${[...text].reduce((hash, character) => hashSeed(hash, character.charCodeAt(0)), 0).toString(36)}`;
}

/** Files the costliest choices of a review, unless they were only slips. */
export function keepMistakes(storage: GameStorage, record: MatchRecord, { costliest }: Review): void {
  const worst = costliest.filter(({ grade }) => grade === 'mistake' || grade === 'blunder').slice(0, EACH_MATCH);
  const mistakes = worst.map(({ moveCount, best }): Puzzle => {
    const position = recordUpTo(record, moveCount);
    return { id: idOf(position), record: position, answer: best.moves };
  });
  if (mistakes.length > 0) addPuzzleProgress(storage, record.game, { mistakes });
}
