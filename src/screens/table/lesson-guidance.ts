import { tableText } from '../../../generated/text/page.ts';
import type { TableTag } from '../../charts/table-setup.ts';
import { type LessonStep, type LessonText, sentenceOf } from '../../core/lesson.ts';
import type { Guidance } from '../../ui/hud.ts';

interface Moment {
  readonly activity: TableTag | 'busy' | 'locked';
  /** The learner has picked a card, and may still put it back. */
  readonly hasPicked: boolean;
  readonly text: LessonText;
  /** By seat. */
  readonly names: readonly string[];
}

/** What a lesson says and points at, given the steps that are left. It speaks only while the table waits. */
export function lessonGuidance(
  steps: readonly LessonStep[],
  { activity, hasPicked, text, names }: Moment,
): Guidance | null {
  const isAtResult = steps.length > 1 && steps[0]?.move === undefined;
  if (activity !== 'input' && !(activity === 'waiting' && isAtResult)) return null;
  const [first, second] = steps.slice(activity === 'input' && isAtResult ? 1 : 0);
  if (!first) return null;
  const turn = first.picks && second ? [first, second] : [first];
  const step = (hasPicked && turn[1]) || first;
  return {
    line: sentenceOf(step, text, names) ?? tableText().followArrow,
    moves: turn.flatMap(({ move }) => move ?? []),
    about: step.about,
    isLesson: true,
  };
}
