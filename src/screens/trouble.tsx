import type { Screening } from '../app/chart.ts';
import type { Commands } from '../app/commands.ts';
import { NotLoaded } from '../app/not-loaded.ts';
import type { Save } from '../platform/saves.ts';
import { commonText } from '../text/common.ts';
import { faultText } from '../text/faults.ts';
import { Button } from '../ui/button.tsx';
import { RecordButton } from '../ui/hand-over.tsx';

interface TroubleProps {
  readonly error: unknown;
  /** The match or the replay that it broke off, if any. */
  readonly save: Save | null;
  readonly screening: Screening | null;
  readonly commands: Commands;
}

export function Trouble({ error, save, screening, commands }: TroubleProps) {
  const [common, text] = [commonText(), faultText()];
  const didNotLoad = error instanceof NotLoaded;
  const record = (save ?? screening)?.record;
  function goOn(): void {
    if (save && !didNotLoad) commands.resume(save);
    else if (screening && !didNotLoad) commands.watch(screening.record, screening);
    else location.reload();
  }
  return (
    <div class="screen centred">
      <div class="sheet">
        <header>
          <h1>{text.title}</h1>
        </header>
        <div class="sheet-body">
          <p role="alert">{didNotLoad ? text.notLoaded : text.unforeseen}</p>
          {!didNotLoad && <p class="aside">{String(error)}</p>}
        </div>
        <footer class="choices">
          <Button class="button primary whole" action="retry" onPress={goOn} leads>
            {didNotLoad ? common.retry : text.goOn}
          </Button>
          {record && !didNotLoad && <RecordButton record={record} />}
          <Button action="menu" onPress={commands.menu}>
            {common.menu}
          </Button>
        </footer>
      </div>
    </div>
  );
}
