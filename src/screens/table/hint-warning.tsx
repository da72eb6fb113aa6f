import './hint-warning.css';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { tableText } from '../../../generated/text/page.ts';
import { type HintCost, hintCost } from '../../app/progress/hint-cost.ts';
import type { Session } from '../../app/run-table.ts';
import type { TableStatus } from '../../charts/status.ts';
import type { TableLayout } from '../../scene/layout.ts';
import { Control } from '../../ui/control.tsx';
import { offerFocus } from '../../ui/keyboard.ts';
import { useStorage } from '../../ui/storage.ts';
import { noteNewControls, wasStrayTap } from '../../ui/tap-guard.ts';

interface Warning {
  readonly cost: HintCost;
  accept(): void;
  decline(): void;
}

/** Puts a question between the bulb and a hint that would cost something. It lapses with the turn. */
export function useHintWarning(session: Session, { activity, moveCount }: TableStatus, askForHint: () => void) {
  const storage = useStorage();
  const [askedAt, setAskedAt] = useState<number | null>(null);
  const costNow = () => {
    const save = session.save();
    return save && hintCost(storage, save);
  };
  const cost = activity === 'input' && askedAt === moveCount ? costNow() : null;
  const decline = () => setAskedAt(null);
  useLayoutEffect(noteNewControls, [cost]);

  function onBulb(): void {
    if (!costNow()) askForHint();
    else if (!cost) setAskedAt(moveCount);
    // Pressing it again accepts, but the second tap of a double tap does not.
    else if (!wasStrayTap()) askForHint();
  }

  const warning: Warning | null = cost && { cost, accept: askForHint, decline };
  return { warning, onBulb };
}

export function HintWarning({ warning, layout: { tools } }: { warning: Warning; layout: TableLayout }) {
  const { hintCosts, takeHint, declineHint } = tableText();
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => offerFocus(box.current?.querySelector('button')), []);
  const corner = { left: `${tools.x + tools.width}px`, top: `${tools.y + tools.height}px` };
  return (
    <div class="tip solid hint-warning" style={corner} ref={box}>
      <p role="alert">{hintCosts[warning.cost]}</p>
      <div class="actions">
        <Control class="button" label={declineHint} action="decline-hint" onPress={warning.decline}>
          {declineHint}
        </Control>
        <Control class="button primary" label={takeHint} action="accept-hint" onPress={warning.accept}>
          {takeHint}
        </Control>
      </div>
    </div>
  );
}
