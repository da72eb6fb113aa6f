import { withoutOne } from './lists.ts';
import type { PlayerKind } from './players.ts';
import { seededRandom, shuffled } from './random.ts';

export interface LessonTurn {
  readonly moves: readonly string[];
  /** What the learner is told. A turn without it is a bot's. */
  readonly say?: () => string;
}

/** The scripted opening of a match on a fixed deal. Saved lessons are matched against it, so its moves are for good. */
export interface Lesson {
  readonly players: readonly PlayerKind[];
  readonly deal: unknown;
  /** The last has no moves, and hands the match over. */
  readonly turns: readonly LessonTurn[];
}

/** A pile with chosen cards on top, and the rest of its box in a fixed shuffle. */
export function stacked<Card>(box: readonly Card[], top: readonly Card[]): Card[] {
  const rest = top.reduce<readonly Card[]>((left, card) => withoutOne(left, card), box);
  return [...top, ...shuffled(rest, seededRandom(box.length))];
}

/** What is left of the turn that the lesson has reached, or null once the match has gone its own way. */
export function turnAfter({ turns }: Lesson, moves: readonly string[]): LessonTurn | null {
  let made = 0;
  for (const turn of turns) {
    const done = moves.slice(made, made + turn.moves.length);
    if (done.some((move, index) => move !== turn.moves[index])) return null;
    if (done.length < turn.moves.length) return { ...turn, moves: turn.moves.slice(done.length) };
    made += done.length;
    if (turn.moves.length === 0 && made === moves.length) return turn;
  }
  return null;
}
