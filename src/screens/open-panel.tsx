import { useEffect, useRef } from 'preact/hooks';
import type { Commands } from '../app/commands.ts';
import type { Sitting } from '../app/sitting.ts';
import type { MatchRecord } from '../core/record.ts';
import type { GameId } from '../core/rules.ts';
import { GAME_PARTS } from '../games/kits.ts';
import { isUnderWay, type Save } from '../platform/saves.ts';
import { commonText } from '../text/common.ts';
import { screenText } from '../text/screens.ts';
import { tableText } from '../text/table.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { guestsOf } from '../ui/guests.ts';
import { Lazy } from '../ui/lazy.tsx';
import { closePanel, openPanel, type Panel } from '../ui/panels.ts';
import { SettingsDialog, SpeedChoice } from './settings.tsx';

function PauseDialog({ save, commands }: { save: Save; commands: Commands }) {
  const [common, text] = [commonText(), tableText()];
  return (
    <Dialog title={text.paused}>
      <div class="choices">
        <Button class="button primary whole" action="unpause" onPress={closePanel} leads>
          {text.resume}
        </Button>
        <Button action="rules" onPress={() => openPanel(`rules-${save.record.game}`)}>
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
      {isUnderWay(save) && <p class="aside">{text.leaveNote}</p>}
    </Dialog>
  );
}

function LogDialog({ sitting }: { sitting: Sitting }) {
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    list.current?.parentElement?.scrollTo(0, list.current.scrollHeight);
  }, []);
  const guests = guestsOf(sitting.save().record.seats);
  const lines = sitting.status.get().shown.log.flatMap((event, index) => {
    const line = sitting.kit.describe(event, guests);
    return line === null ? [] : [{ index, line, type: event.type }];
  });
  return (
    <Dialog title={tableText().log}>
      {lines.length === 0 && <p>{tableText().emptyLog}</p>}
      <ol class="log" ref={list}>
        {lines.map(({ index, line, type }) => (
          <li key={index} class={`log-${type}`}>
            {line}
          </li>
        ))}
      </ol>
    </Dialog>
  );
}

function RulesDialog({ game, commands }: { game: GameId; commands: Commands }) {
  return (
    <Dialog title={commonText().games[game]} class={`roomy rules theme-${game}`}>
      <Button class="button quiet" action="lesson" onPress={() => commands.teach(game)}>
        {screenText().lesson}
      </Button>
      <Lazy load={GAME_PARTS[game].rules}>{(Rules) => <Rules />}</Lazy>
    </Dialog>
  );
}

const loadMatches = () => import('./study/matches.tsx');
const loadReview = () => import('./study/review.tsx');
const loadShare = () => import('./study/share.tsx');

interface OpenPanelProps {
  readonly panel: Panel;
  readonly sitting: Sitting | null;
  /** The match at the table or in the replay. */
  readonly record: MatchRecord | undefined;
  readonly commands: Commands;
}

export function OpenPanel({ panel, sitting, record, commands }: OpenPanelProps) {
  const titles = screenText().panels;
  switch (panel) {
    case 'settings':
      return <SettingsDialog />;
    case 'rules-abra':
      return <RulesDialog game="abra" commands={commands} />;
    case 'rules-zoo':
      return <RulesDialog game="zoo" commands={commands} />;
    case 'pause':
      return sitting && <PauseDialog save={sitting.save()} commands={commands} />;
    case 'log':
      return sitting && <LogDialog sitting={sitting} />;
    case 'matches':
      return (
        <Dialog title={titles.matches}>
          <Lazy load={loadMatches}>{({ MatchesPanel }) => <MatchesPanel commands={commands} />}</Lazy>
        </Dialog>
      );
    case 'review':
      return (
        <Dialog title={titles.review} class={`roomy theme-${record?.game}`}>
          <Lazy load={loadReview}>
            {({ ReviewPanel }) => sitting && <ReviewPanel sitting={sitting} commands={commands} />}
          </Lazy>
        </Dialog>
      );
    case 'share':
      return (
        <Dialog title={titles.share}>
          <Lazy load={loadShare}>{({ SharePanel }) => record && <SharePanel record={record} sitting={sitting} />}</Lazy>
        </Dialog>
      );
  }
}
