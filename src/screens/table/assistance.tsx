import { useState } from 'preact/hooks';
import { tableText } from '../../../generated/text/page.ts';
import type { Shown } from '../../charts/shown.ts';
import type { GameUi } from '../../games/game-ui.ts';
import { Button } from '../../ui/button.tsx';
import { plain } from '../../ui/name-text.ts';
import type { Profile } from '../../ui/profiles.ts';
import { useSettings } from '../../ui/storage.ts';

interface AssistanceProps {
  readonly ui: GameUi;
  readonly shown: Shown;
  readonly profiles: readonly Profile[];
  readonly onSkip?: () => void;
}

/** Controls that show only to the keyboard, and what they make a screen reader say. */
export function Assistance({ ui, shown, profiles, onSkip }: AssistanceProps) {
  const [text, settings] = [tableText(), useSettings()];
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
        {reading?.of === shown && (
          <p key={reading.count}>{plain(ui.read(shown, profiles, settings).join(text.stop))}</p>
        )}
      </div>
    </div>
  );
}
