import { useState } from 'preact/hooks';
import { tableText } from '../../../generated/text/page.ts';
import type { Session } from '../../app/run-table.ts';
import type { TableStatus } from '../../charts/status.ts';
import type { Advice } from '../../core/coach.ts';
import { type Advisor, explained } from '../../games/advisor.ts';
import { PAGES } from '../../games/pages.ts';
import type { Guidance } from '../../ui/hud.ts';

type Hint = readonly [Advice<unknown>, Advisor] | 'hintWait' | 'hintFailed';

/** The hint that was asked for in this turn, or else the lesson's sentence for it. */
export function useGuidance(session: Session, { activity, moveCount, shown }: TableStatus) {
  const [asked, setAsked] = useState<{ moveCount: number; hint: Hint } | null>(null);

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
    const turn = session.lessonTurn();
    const isListening = activity === 'input' || (activity === 'waiting' && turn?.moves.length === 0);
    return turn?.say && isListening ? { line: turn.say(), moves: turn.moves, isLesson: true } : null;
  }

  return { guidance: current(), askForHint };
}
