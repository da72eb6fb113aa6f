import type { GameId } from '../core/rules.ts';

/** Every game's room lesson has this many, so the server need know nothing else of it. */
export const LESSON_STEPS = 5;
export const MAX_LESSON_CHOICES = 5;

/** A lesson that everyone at the table is taking together. */
export interface SharedLesson {
  readonly game: GameId;
  /** For each step so far, the choices by seat id. The last is the step that waits. */
  readonly answers: readonly Readonly<Record<number, number>>[];
}

/** What a person's browser says of them. A program says nothing, and so is never new. */
export interface Experience {
  readonly newTo: readonly GameId[];
  /** They are taking a lesson on their own. */
  readonly isLearning: boolean;
}

export type LessonCommand =
  | { readonly type: 'setExperience'; readonly experience: Experience }
  | { readonly type: 'beginLesson'; readonly game: GameId }
  | { readonly type: 'answerLesson'; readonly step: number; readonly choice: number }
  | { readonly type: 'passLessonStep'; readonly step: number }
  | { readonly type: 'skipLesson' };

export const stepOf = ({ answers }: SharedLesson) => answers.length - 1;
