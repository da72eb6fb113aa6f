import { itemAt, withoutOne } from './lists.ts';
import type { PlayerKind } from './players.ts';
import { seededRandom, shuffled } from './random.ts';

/** One press, by whoever is to act. A step without a move is a result to be read, or the last, which hands over. */
export interface LessonStep<Line extends string = string> {
  readonly move?: string;
  /** On the page this move only picks, and is made together with the next. */
  readonly picks?: boolean;
  /** The name of the sentence that the learner is told. A bot's step has none. */
  readonly say?: Line;
  /** The seat of the rival whom the sentence names, if not the next after the learner's. */
  readonly rival?: number;
  /** What the sentence speaks of, by its classes in the HUD. These stay lit, beside the thing to press. */
  readonly about?: readonly string[];
}

/** The scripted opening of a match on a fixed deal. Saves find it by that deal, so its moves are for good. */
export interface Lesson<Line extends string = string> {
  readonly players: readonly PlayerKind[];
  readonly deal: unknown;
  readonly steps: readonly LessonStep<Line>[];
}

export type LessonText = Readonly<Record<string, string | ((names: { rival: string }) => string)>>;

/** A pile with chosen cards on top, and the rest of its box in a fixed shuffle. */
export function stacked<Card>(box: readonly Card[], top: readonly Card[]): Card[] {
  const rest = top.reduce<readonly Card[]>((left, card) => withoutOne(left, card), box);
  return [...top, ...shuffled(rest, seededRandom(box.length))];
}

export const scriptOf = ({ steps }: Lesson): string[] => steps.flatMap(({ move }) => move ?? []);

/** The steps that follow these moves, or none once the match has gone its own way. */
export function stepsAfter({ steps }: Lesson, moves: readonly string[]): readonly LessonStep[] {
  let left = steps;
  for (const made of moves) {
    const next = left.findIndex(({ move }) => move !== undefined);
    if (left[next]?.move !== made) return [];
    left = left.slice(next + 1);
  }
  return left;
}

export const nextMove = (steps: readonly LessonStep[]) => steps.find(({ move }) => move !== undefined)?.move;

export function sentenceOf(
  { say, rival = 1 }: LessonStep,
  text: LessonText,
  names: readonly string[],
): string | undefined {
  const sentence = say === undefined ? undefined : text[say];
  return typeof sentence === 'function' ? sentence({ rival: itemAt(names, rival) }) : sentence;
}
