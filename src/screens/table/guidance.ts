import { useState } from 'preact/hooks';
import { tableText } from '../../../generated/text/page.ts';
import { stepsLeft } from '../../app/lessons.ts';
import type { Session } from '../../app/run-table.ts';
import type { TableStatus } from '../../charts/status.ts';
import type { Advice } from '../../core/coach.ts';
import { nextMove } from '../../core/lesson.ts';
import { type Advisor, explained } from '../../games/advisor.ts';
import { PAGES } from '../../games/pages.ts';
import { selection } from '../../scene/selection.ts';
import { useWatch } from '../../ui/hooks.ts';
import type { Guidance } from '../../ui/hud.ts';
import { profilesOf } from '../../ui/profiles.ts';
import { lessonGuidance } from './lesson-guidance.ts';

type Hint = readonly [Advice<unknown>, Advisor] | 'hintWait' | 'hintFailed';

/** The hint that was asked for in this turn, or else the lesson's sentence for it. */
export function useGuidance(session: Session, { activity, moveCount, shown }: TableStatus) {
  const [asked, setAsked] = useState<{ moveCount: number; hint: Hint } | null>(null);
  const hasPicked = useWatch(selection).selected !== null;
  const steps = stepsLeft(session.save(), moveCount);

  function askForHint(): void {
    setAsked({ moveCount, hint: 'hintWait' });
    const answer = (hint: Hint) =>
      setAsked((latest) => (latest?.moveCount === moveCount ? { moveCount, hint } : latest));
    Promise.all([session.advise(), PAGES[shown.view.game].advisor()]).then(answer, () => answer('hintFailed'));
  }

  function current(): Guidance | null {
    const hint = activity === 'input' && asked?.moveCount === moveCount ? asked.hint : null;
    if (typeof hint === 'string') return { line: tableText()[hint], moves: [], isLesson: false };
    if (hint) {
      const [{ best, runnerUp }, advisor] = hint;
      return { line: explained(advisor, best, runnerUp), moves: best.moves, isLesson: false };
    }
    if (steps.length === 0) return null;
    const names = profilesOf(session.seats).map(({ name }) => name);
    return lessonGuidance(steps, { activity, hasPicked, names, text: PAGES[shown.view.game].lessonText() });
  }

  // The last step comes with the whole table, since the next move is the learner's own.
  const isScripted = nextMove(steps) !== undefined || (steps.length > 0 && activity !== 'input');
  return { guidance: current(), askForHint, isScripted };
}
