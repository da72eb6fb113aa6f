import { useEffect } from 'preact/hooks';
import { commonText, faultText } from '../../generated/text/page.ts';
import type { Commands } from '../app/commands.ts';
import { NotLoaded } from '../app/not-loaded.ts';
import type { OnlineTable } from '../app/online/online-table.ts';
import { propsOf } from '../app/screens.ts';
import { currentScreen, type Places } from '../browser/places.ts';
import { MAX_MOVES } from '../core/record.ts';
import { readSave } from '../storage/saves.ts';
import type { GameStorage } from '../storage/storage.ts';
import { Button } from '../ui/button.tsx';
import { RecordButton } from '../ui/download.tsx';
import { useStorage } from '../ui/storage.ts';

interface ErrorScreenProps {
  readonly error: unknown;
  readonly places: Places;
  readonly commands: Commands;
  readonly online: OnlineTable | null;
}

/** Of the match or the replay that the error broke off, if any. */
function recordAt(storage: GameStorage, places: Places) {
  const { name } = currentScreen(places);
  if (name === 'match') return readSave(storage, propsOf(places, name).id)?.record;
  return name === 'replay' ? propsOf(places, name).record : undefined;
}

export function ErrorScreen({ error, places, commands, online }: ErrorScreenProps) {
  const storage = useStorage();
  const [common, text] = [commonText(), faultText()];
  const didNotLoad = error instanceof NotLoaded;
  const isTooLong = error instanceof Error && error.cause === 'too-long';
  const record = recordAt(storage, places);
  const goOn = () => (didNotLoad ? location.reload() : commands.reopen());
  useEffect(() => online?.recover?.(goOn), [error]);
  return (
    <div class="screen centred">
      <div class="sheet">
        <header>
          <h1>{isTooLong ? text.tooLongTitle : text.title}</h1>
        </header>
        <div class="sheet-body">
          <p role="alert">
            {didNotLoad ? text.notLoaded : isTooLong ? text.tooLong({ maxMoves: MAX_MOVES }) : text.unforeseen}
          </p>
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
