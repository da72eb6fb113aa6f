import { useState } from 'preact/hooks';
import type { Sitting } from '../../app/sitting.ts';
import type { Appraisal } from '../../core/coach.ts';
import type { TableStatus } from '../../flow/status.ts';
import { tableText } from '../../text/table.ts';
import type { Guidance } from '../../ui/hud.ts';

type Hint = Appraisal<unknown> | 'hintWait' | 'hintFailed';

/** The hint that was asked for in this turn, or else the lesson's sentence for it. */
export function useGuidance(sitting: Sitting, { activity, moveCount }: TableStatus) {
  const [asked, setAsked] = useState<{ moveCount: number; hint: Hint } | null>(null);

  function askForHint(): void {
    setAsked({ moveCount, hint: 'hintWait' });
    const answer = (hint: Hint) =>
      setAsked((latest) => (latest?.moveCount === moveCount ? { moveCount, hint } : latest));
    sitting.advise().then(answer, () => answer('hintFailed'));
  }

  function current(): Guidance | null {
    const hint = activity === 'input' && asked?.moveCount === moveCount ? asked.hint : null;
    if (typeof hint === 'string') return { line: tableText()[hint], moves: [], isLesson: false };
    const { tutor } = sitting.kit;
    if (hint)
      return {
        line: tableText().advice(tutor.nameTurn(hint), tutor.reasonFor(hint)),
        moves: hint.moves,
        isLesson: false,
      };
    const turn = sitting.lessonTurn();
    const isListening = activity === 'input' || (activity === 'waiting' && turn?.moves.length === 0);
    return turn?.say && isListening ? { line: turn.say(), moves: turn.moves, isLesson: true } : null;
  }

  return { guidance: current(), askForHint };
}
