import type { Commands } from '../app/commands.ts';
import type { Sitting } from '../app/sitting.ts';
import type { GameId } from '../core/rules.ts';
import { GAME_PARTS } from '../games/kits.ts';
import { commonText } from '../text/common.ts';
import { tableText } from '../text/table.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { guestsOf } from '../ui/guests.ts';
import { Lazy } from '../ui/lazy.tsx';
import { closePanel, openPanel, type Panel } from '../ui/panels.ts';
import { SettingsDialog, SpeedChoice } from './settings.tsx';

function PauseDialog({ game, commands }: { game: GameId; commands: Commands }) {
  const [common, text] = [commonText(), tableText()];
  return (
    <Dialog title={text.paused}>
      <div class="choices">
        <Button class="button primary whole" action="unpause" onPress={closePanel} leads>
          {text.resume}
        </Button>
        <Button action="rules" onPress={() => openPanel(`rules-${game}`)}>
          {common.rules}
        </Button>
        <Button action="settings" onPress={() => openPanel('settings')}>
          {common.settings}
        </Button>
      </div>
      <SpeedChoice />
      <div class="choices">
        <Button class="button quiet whole" action="menu" onPress={commands.menu}>
          {text.leave}
        </Button>
      </div>
      <p class="aside">{text.leaveNote}</p>
    </Dialog>
  );
}

function LogDialog({ sitting }: { sitting: Sitting }) {
  const guests = guestsOf(sitting.save().record.seats);
  const lines = sitting.status.get().shown.log.flatMap((event, index) => {
    const line = sitting.kit.describe(event, guests);
    return line === null ? [] : [{ index, line, type: event.type }];
  });
  return (
    <Dialog title={tableText().log}>
      {lines.length === 0 && <p>{tableText().emptyLog}</p>}
      <ol class="log" reversed>
        {lines.reverse().map(({ index, line, type }) => (
          <li key={index} class={`log-${type}`}>
            {line}
          </li>
        ))}
      </ol>
    </Dialog>
  );
}

function RulesDialog({ game }: { game: GameId }) {
  return (
    <Dialog title={commonText().games[game]} class={`rules theme-${game}`}>
      <Lazy load={GAME_PARTS[game].rules}>{(Rules) => <Rules />}</Lazy>
    </Dialog>
  );
}

export function OpenPanel({ panel, sitting, commands }: { panel: Panel; sitting: Sitting | null; commands: Commands }) {
  switch (panel) {
    case 'settings':
      return <SettingsDialog />;
    case 'rules-abra':
      return <RulesDialog game="abra" />;
    case 'rules-zoo':
      return <RulesDialog game="zoo" />;
    case 'pause':
      return sitting && <PauseDialog game={sitting.save().record.game} commands={commands} />;
    case 'log':
      return sitting && <LogDialog sitting={sitting} />;
  }
}
