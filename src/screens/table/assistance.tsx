import { useState } from 'preact/hooks';
import type { Shown } from '../../flow/shown.ts';
import type { GameKit } from '../../games/kit.ts';
import { tableText } from '../../text/table.ts';
import { Button } from '../../ui/button.tsx';
import type { Guest } from '../../ui/guests.ts';

interface AssistanceProps {
  readonly kit: GameKit;
  readonly shown: Shown;
  readonly guests: readonly Guest[];
  readonly onSkip?: () => void;
}

/** Controls that show only to the keyboard, and what they make a screen reader say. */
export function Assistance({ kit, shown, guests, onSkip }: AssistanceProps) {
  const text = tableText();
  // A reading holds its reader's secrets, so it lasts only as long as the table that it describes.
  const [reading, setReading] = useState<{ of: Shown; count: number } | null>(null);
  return (
    <div class="assistance any-time">
      <Button
        action="read-table"
        shortcut="I"
        onPress={() => setReading({ of: shown, count: (reading?.count ?? 0) + 1 })}
      >
        {text.readTable}
      </Button>
      {onSkip && (
        <Button action="skip" shortcut="S" onPress={onSkip}>
          {text.skip}
        </Button>
      )}
      <div class="spoken" aria-live="assertive">
        {reading?.of === shown && <p key={reading.count}>{kit.read(shown, guests).join(text.stop)}</p>}
      </div>
    </div>
  );
}
