import { learnText } from '../../../generated/text/learn.ts';
import { markLearned, OWN_LESSON, type OwnLesson } from '../../app/online/experience.ts';
import type { RoomLessonUi } from '../../games/room-lesson-ui.ts';
import type { TableState } from '../../protocol/table.ts';
import { Button } from '../../ui/button.tsx';
import { useKept } from '../../ui/navigation.ts';
import { useStorage } from '../../ui/storage.ts';
import { learnersAt } from './learners.ts';
import { useMoment } from './pacing.ts';
import { Controls, isLastStep, LessonFrame, Scene, Sentence } from './parts.tsx';

/** The same steps for one person, who keeps their seat meanwhile. */
export function LessonAlone({ ui, table, own }: { ui: RoomLessonUi; table: TableState; own: OwnLesson }) {
  const storage = useStorage();
  const [, keep] = useKept<OwnLesson | null>(OWN_LESSON, () => null);
  const { game, step, picks } = own;
  const moment = useMoment(ui.lesson, step, step < picks.length);
  const showing = { game, ui, moment, houseRules: table.houseRules[game] };
  const learners = learnersAt(table).flatMap((learner) => (learner.seat.id === table.me ? { ...learner, picks } : []));

  function choose(choice: number): void {
    if (isLastStep(step)) markLearned(storage, game);
    keep(isLastStep(step) ? null : { ...own, picks: [...picks, choice] });
  }

  return (
    <LessonFrame kind="whole" {...showing} onSkip={() => keep(null)}>
      <Scene {...showing} learners={learners} />
      <Sentence {...showing} />
      {moment.phase === 'asking' ? (
        <Controls ui={ui} step={step} onChoose={choose} />
      ) : (
        <div class="lesson-controls waiting">
          {moment.phase === 'outcome' && (
            <Button class="button primary" action="lesson-next" leads onPress={() => keep({ ...own, step: step + 1 })}>
              {learnText().next}
            </Button>
          )}
        </div>
      )}
    </LessonFrame>
  );
}
