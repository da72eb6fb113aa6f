import { itemAt, lastOf, replaceAt } from '../../core/lists.ts';
import { LESSON_STEPS, type LessonCommand, type SharedLesson, stepOf } from '../../protocol/lesson.ts';
import type { RefusalCode } from '../../protocol/refusals.ts';
import type { Setup, StoredSeat } from './entries.ts';
import { hasLeft, hasStage, isPresent, withSeat } from './seats.ts';

function nextStep(setup: Setup, lesson: SharedLesson): Setup {
  const answers = [...lesson.answers, {}];
  return { ...setup, lesson: answers.length > LESSON_STEPS ? undefined : { ...lesson, answers } };
}

/** A step ends once everyone who is there has pressed, which can also come about by someone's going. */
export function advanceLesson(setup: Setup): Setup {
  const { lesson } = setup;
  if (!lesson) return setup;
  const learners = setup.seats.filter((seat) => isPresent(seat) && !hasLeft(seat));
  const isDone = learners.length > 0 && learners.every(({ id }) => id in lastOf(lesson.answers));
  return isDone ? nextStep(setup, lesson) : setup;
}

/** The first press counts. One for a step that has passed changes nothing. */
function answer(setup: Setup, { id }: StoredSeat, step: number, choice: number): Setup {
  const { lesson } = setup;
  if (!lesson || step !== stepOf(lesson) || id in itemAt(lesson.answers, step)) return setup;
  const answers = replaceAt(lesson.answers, step, { ...lesson.answers[step], [id]: choice });
  return advanceLesson({ ...setup, lesson: { ...lesson, answers } });
}

export function applyLessonCommand(
  setup: Setup,
  command: LessonCommand,
  seat: StoredSeat,
  { isHost, isPlaying }: { isHost: boolean; isPlaying: boolean },
): Setup | RefusalCode {
  const { lesson } = setup;
  if (setup.kind !== 'friends') return 'not-allowed';
  if (command.type === 'answerLesson') return answer(setup, seat, command.step, command.choice);
  if (command.type === 'setExperience') {
    const { experience } = command;
    const isSame = JSON.stringify(experience) === JSON.stringify(seat.experience);
    return isSame ? setup : withSeat(setup, seat.id, { experience });
  }
  if (!isHost) return 'not-host';
  switch (command.type) {
    case 'beginLesson':
      if (isPlaying) return 'started';
      if (!hasStage(setup)) return 'not-allowed';
      return lesson ? setup : { ...setup, lesson: { game: command.game, answers: [{}] } };
    case 'passLessonStep':
      return lesson && command.step === stepOf(lesson) ? nextStep(setup, lesson) : setup;
    case 'skipLesson':
      return lesson ? { ...setup, lesson: undefined } : setup;
  }
}
