import { PAGES } from '../../games/pages.ts';
import './study.css';
import { useState } from 'preact/hooks';
import type { Commands } from '../../app/commands.ts';
import { dayOf } from '../../app/daily.ts';
import { notices } from '../../browser/notices.ts';
import { openMatch } from '../../core/match.ts';
import { GAMES } from '../../games/registry.ts';
import { exportAll } from '../../storage/backup.ts';
import { allSaves, deleteSave, type Save, unfinishedSaves } from '../../storage/saves.ts';
import { language } from '../../text/catalogue.ts';
import { screenText } from '../../text/en/screens.ts';
import { studyText } from '../../text/en/study.ts';
import { Button } from '../../ui/button.tsx';
import { DownloadButton } from '../../ui/download.tsx';
import { useWatch } from '../../ui/hooks.ts';
import { Name } from '../../ui/name.tsx';
import { Icon, Picture } from '../../ui/picture.tsx';
import { profilesOf } from '../../ui/profiles.ts';
import { Standings } from './standings.tsx';

const PAGE = 8;

/** Null for a save whose moves are damaged. Opening it says so, and sets it aside. */
function outcomeOf({ record }: Save) {
  try {
    return openMatch(GAMES[record.game].engine, record).view(null);
  } catch {
    return null;
  }
}

function MatchRow({ save, commands, onDiscard }: { save: Save; commands: Commands; onDiscard?: () => void }) {
  const text = studyText().matches;
  const [isAsking, setAsking] = useState(false);
  const { record, savedAt, origin, over } = save;
  const outcome = outcomeOf(save);
  const date = new Date(savedAt).toLocaleDateString(language.get(), { month: 'short', day: 'numeric' });
  const title = [PAGES[record.game].about().title, text.origins[origin], date].filter(Boolean).join(' · ');
  return (
    <li>
      <div>
        <p>{title}</p>
        <p class="aside players">
          {profilesOf(record.seats).map((profile, seat) => (
            <span key={seat}>
              {outcome?.winners.includes(seat) && (
                <>
                  <Picture name="trophy" />
                  <span class="spoken">{screenText().winner}</span>
                </>
              )}
              <Name profile={profile} /> {outcome?.scores[seat]}
            </span>
          ))}
        </p>
      </div>
      <Button action="open-match" onPress={() => commands.resume(save)}>
        {over ? text.open : screenText().goOn}
      </Button>
      {/* Today's deal would start again, with its cards known. */}
      {onDiscard && save.day !== dayOf(new Date()) && (
        <Button
          class={isAsking ? 'button danger' : 'round'}
          action="discard"
          label={isAsking ? undefined : text.discard(title)}
          onPress={isAsking ? onDiscard : () => setAsking(true)}
        >
          {isAsking ? text.sure : <Icon name="close" />}
        </Button>
      )}
    </li>
  );
}

function MatchList({
  title,
  saves,
  commands,
  onDiscard,
}: {
  title: string;
  saves: readonly Save[];
  commands: Commands;
  onDiscard?: (save: Save) => void;
}) {
  const [shown, setShown] = useState(PAGE);
  if (saves.length === 0) return null;
  return (
    <>
      <h3>{title}</h3>
      <ul class="match-list">
        {saves.slice(0, shown).map((save) => (
          <MatchRow key={save.id} save={save} commands={commands} onDiscard={onDiscard && (() => onDiscard(save))} />
        ))}
      </ul>
      {saves.length > shown && (
        <Button class="button quiet" onPress={() => setShown(shown + PAGE)}>
          {studyText().matches.more}
        </Button>
      )}
    </>
  );
}

export function MatchesPanel({ commands }: { commands: Commands }) {
  const text = studyText().matches;
  const [, setDiscarded] = useState('');
  // An import ends in a notice, and then there is more to list.
  useWatch(notices);
  const discard = ({ id }: Save) => {
    deleteSave(id);
    setDiscarded(id);
  };
  return (
    <>
      <Standings />
      <MatchList title={text.unfinished} saves={unfinishedSaves()} commands={commands} onDiscard={discard} />
      <MatchList title={text.recent} saves={allSaves().filter(({ over }) => over)} commands={commands} />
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
        <DownloadButton label={text.export} action="export" fileName="abra-zoo-export.json" text={exportAll} />
      </div>
      <p class="aside">{text.filesNote}</p>
    </>
  );
}
