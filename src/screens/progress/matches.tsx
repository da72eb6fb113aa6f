import { useState } from 'preact/hooks';
import { screenText } from '../../../generated/text/page.ts';
import { matchesText, progressText } from '../../../generated/text/screens.ts';
import type { Commands } from '../../app/commands.ts';
import { dateText, dayOf } from '../../app/daily.ts';
import { outcomeOf } from '../../app/outcome.ts';
import { PAGES } from '../../games/pages.ts';
import { SAVE_FOLDER } from '../../storage/backend.ts';
import { exportAll } from '../../storage/backup.ts';
import { allSaves, deleteSave, mySeats, type Save, unfinishedSaves } from '../../storage/saves.ts';
import { resultOf } from '../../storage/statistics.ts';
import { Button } from '../../ui/button.tsx';
import { DownloadButton } from '../../ui/download.tsx';
import { Name } from '../../ui/name.tsx';
import { Icon, Picture } from '../../ui/picture.tsx';
import { profilesOf } from '../../ui/profiles.ts';
import { useStorage } from '../../ui/storage.ts';
import { tableName } from './goals.tsx';

const PAGE = 8;

function MatchRow({ save, commands }: { save: Save; commands: Commands }) {
  const storage = useStorage();
  const text = matchesText();
  const [isAsking, setAsking] = useState(false);
  const { id, record, savedAt, origin, over, day, journeyTable, evenMatch, hinted, inherited } = save;
  const outcome = outcomeOf(save);
  const table = evenMatch ? screenText().evenMatch : journeyTable && tableName(record.game, journeyTable);
  const kind = origin === 'table' ? table : text.origins[origin];
  // A daily deal stays under its own date, whenever it was played.
  const date = dateText(day ?? dayOf(new Date(savedAt)));
  // A record does not say when it was played.
  const kindAndDate = origin === 'retry' && inherited === undefined ? [text.opened({ date })] : [kind, date];
  const help = [hinted && progressText().withHints, resultOf(storage, save)?.outcome === 'left' && text.byStandIn];
  const title = [PAGES[record.game].about().title, ...kindAndDate, ...help].filter(Boolean).join(' · ');
  return (
    <li>
      <div>
        <p>{title}</p>
        <p class="aside players">
          {profilesOf(record.seats, mySeats(save)).map((profile, seat) => (
            <span key={seat}>
              {outcome?.winners.includes(seat) && (
                <>
                  <Picture name="trophy" />
                  <span class="spoken">{screenText().winner}</span>
                </>
              )}
              <Name profile={profile} />
              {outcome && <b class="score">{outcome.scores[seat]}</b>}
            </span>
          ))}
        </p>
      </div>
      <Button action="open-match" onPress={() => commands.resume(save)}>
        {over ? text.open : screenText().goOn}
      </Button>
      {/* Today's deal would start again, with its cards known. */}
      {!over && day !== dayOf(new Date()) && (
        <Button
          class={isAsking ? 'button danger' : 'round'}
          action="discard"
          label={isAsking ? undefined : text.discard({ match: title })}
          onPress={() => (isAsking ? deleteSave(storage, id) : setAsking(true))}
        >
          {isAsking ? text.sure : <Icon name="close" />}
        </Button>
      )}
    </li>
  );
}

function MatchList({ title, saves, commands }: { title: string; saves: readonly Save[]; commands: Commands }) {
  const [shown, setShown] = useState(PAGE);
  if (saves.length === 0) return null;
  return (
    <>
      <h3>{title}</h3>
      <ul class="match-list">
        {saves.slice(0, shown).map((save) => (
          <MatchRow key={save.id} save={save} commands={commands} />
        ))}
      </ul>
      {saves.length > shown && (
        <Button class="button quiet" onPress={() => setShown(shown + PAGE)}>
          {matchesText().more}
        </Button>
      )}
    </>
  );
}

export function Matches({ commands }: { commands: Commands }) {
  const storage = useStorage();
  const text = matchesText();
  const [unfinished, finished] = [unfinishedSaves(storage), allSaves(storage, ({ over }) => over)];
  if (unfinished.length + finished.length === 0) return <p>{text.none}</p>;
  return (
    <>
      <MatchList title={text.unfinished} saves={unfinished} commands={commands} />
      <MatchList title={text.recent} saves={finished} commands={commands} />
    </>
  );
}

export function Files({ commands }: { commands: Commands }) {
  const storage = useStorage();
  const text = matchesText();
  return (
    <>
      <h3>{text.files}</h3>
      <div class="choices">
        <label class="button quiet file-picker">
          {text.openFile}
          <input
            type="file"
            onChange={({ currentTarget }) => {
              const file = currentTarget.files?.[0];
              if (file) commands.openFile(file);
              currentTarget.value = '';
            }}
          />
        </label>
        <DownloadButton
          label={text.export}
          action="export"
          fileName="abra-zoo-export.json"
          text={() => exportAll(storage)}
        />
      </div>
      <p class="aside">{text.filesNote}</p>
      {storage.keys(SAVE_FOLDER).length > 0 && <p class="aside">{text.keepNote}</p>}
    </>
  );
}
