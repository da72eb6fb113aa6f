import type { ReplayRequest } from '../app/chart.ts';
import type { Commands } from '../app/commands.ts';
import { NotLoaded } from '../app/not-loaded.ts';
import type { Save } from '../storage/saves.ts';
import { commonText } from '../text/en/common.ts';
import { faultText } from '../text/en/faults.ts';
import { Button } from '../ui/button.tsx';
import { RecordButton } from '../ui/download.tsx';

interface ErrorScreenProps {
  readonly error: unknown;
  /** The match or the replay that it broke off, if any. */
  readonly save: Save | null;
  readonly replay: ReplayRequest | null;
  readonly commands: Commands;
}

export function ErrorScreen({ error, save, replay, commands }: ErrorScreenProps) {
  const [common, text] = [commonText(), faultText()];
  const didNotLoad = error instanceof NotLoaded;
  const isTooLong = error instanceof Error && error.cause === 'too-long';
  const record = (save ?? replay)?.record;
  function goOn(): void {
    if (save && !didNotLoad) commands.resume(save);
    else if (replay && !didNotLoad) commands.watch(replay.record, replay);
    else location.reload();
  }
  return (
    <div class="screen centred">
      <div class="sheet">
        <header>
          <h1>{isTooLong ? text.tooLongTitle : text.title}</h1>
        </header>
        <div class="sheet-body">
          <p role="alert">{didNotLoad ? text.notLoaded : isTooLong ? text.tooLong() : text.unforeseen}</p>
          {!didNotLoad && !isTooLong && <p class="aside">{String(error)}</p>}
        </div>
        <footer class="choices">
          {!isTooLong && (
            <Button class="button primary whole" action="retry" onPress={goOn} leads>
              {didNotLoad ? common.retry : text.goOn}
            </Button>
          )}
          {record && !didNotLoad && <RecordButton record={record} />}
          <Button action="menu" onPress={commands.menu} leads={isTooLong}>
            {common.menu}
          </Button>
        </footer>
      </div>
    </div>
  );
}
