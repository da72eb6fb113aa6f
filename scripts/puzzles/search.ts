import type { DIFFICULTIES, Solution } from '../../src/core/puzzles.ts';
import type { GameEvent, GameView, Random, Seat } from '../../src/core/rules.ts';

/** What the miner needs from a game. Each game has one in scripts/GAME/puzzle-search.ts. */
export interface PuzzleSearch<View extends GameView = GameView, Event extends GameEvent = GameEvent> {
  /** How many puzzles of each difficulty the set has. */
  readonly each: number;
  /** A place in `DIFFICULTIES`, or null for no puzzle, by which bots miss the answer. */
  difficultyOf(misses: (level: (typeof DIFFICULTIES)[number]) => boolean): number | null;
  /** A quick look: the answer that might make a puzzle here. */
  candidate(view: View): readonly string[] | null;
  /** A set should have answers of many kinds. */
  kindOf(answer: readonly string[]): string;
  /** Whether the answer's events turn out badly in the deal as it lies, which would teach the wrong thing. */
  backfires?(events: readonly Event[], seat: Seat | null): boolean;
  /** A glance that spares the check of a narrow lead, which takes long to prove. */
  looksClear?(view: View, answer: readonly string[], random: Random): boolean;
  /** A search far larger than the coach's. Null unless the answer beats every other move clearly, and the coach can say why. */
  check(view: View, answer: readonly string[], random: Random): Solution | null;
}
