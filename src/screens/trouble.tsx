import type { Commands } from '../app/commands.ts';
import { NotLoaded } from '../app/not-loaded.ts';
import type { Save } from '../platform/saves.ts';
import { commonText } from '../text/common.ts';
import { faultText } from '../text/faults.ts';
import { Button } from '../ui/button.tsx';
import { RecordButton } from '../ui/hand-over.tsx';

export function Trouble({ error, save, commands }: { error: unknown; save: Save | null; commands: Commands }) {
  const [common, text] = [commonText(), faultText()];
  const didNotLoad = error instanceof NotLoaded;
  const goOn = () => (didNotLoad || !save ? location.reload() : commands.resume(save));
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
          {save && !didNotLoad && <RecordButton record={save.record} />}
          <Button action="menu" onPress={commands.menu}>
            {common.menu}
          </Button>
        </footer>
      </div>
    </div>
  );
}
