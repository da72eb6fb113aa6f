import { useState } from 'preact/hooks';
import type { Session } from '../../app/session.ts';
import type { TableStatus } from '../../charts/status.ts';
import type { Appraisal } from '../../core/coach.ts';
import { tableText } from '../../text/en/table.ts';
import type { Guidance } from '../../ui/hud.ts';

type Hint = Appraisal<unknown> | 'hintWait' | 'hintFailed';

/** The hint that was asked for in this turn, or else the lesson's sentence for it. */
export function useGuidance(session: Session, { activity, moveCount }: TableStatus) {
  const [asked, setAsked] = useState<{ moveCount: number; hint: Hint } | null>(null);

  function askForHint(): void {
    setAsked({ moveCount, hint: 'hintWait' });
    const answer = (hint: Hint) =>
      setAsked((latest) => (latest?.moveCount === moveCount ? { moveCount, hint } : latest));
    session.advise().then(answer, () => answer('hintFailed'));
  }

  function current(): Guidance | null {
    const hint = activity === 'input' && asked?.moveCount === moveCount ? asked.hint : null;
    if (typeof hint === 'string') return { line: tableText()[hint], moves: [], isLesson: false };
    const { advisor } = session.ui;
    if (hint)
      return {
        line: tableText().advice(advisor.nameTurn(hint), advisor.reasonFor(hint)),
        moves: hint.moves,
        isLesson: false,
      };
    const turn = session.lessonTurn();
    const isListening = activity === 'input' || (activity === 'waiting' && turn?.moves.length === 0);
    return turn?.say && isListening ? { line: turn.say(), moves: turn.moves, isLesson: true } : null;
  }

  return { guidance: current(), askForHint };
}
