import { useEffect, useRef } from 'preact/hooks';
import type { Commands } from '../app/commands.ts';
import type { Session } from '../app/session.ts';
import { parseGame } from '../core/read-record.ts';
import type { MatchRecord } from '../core/record.ts';
import type { GameId } from '../core/rules.ts';
import { PAGES } from '../games/pages.ts';
import { isUnderWay, type Save } from '../storage/saves.ts';
import { commonText } from '../text/en/common.ts';
import { screenText } from '../text/en/screens.ts';
import { tableText } from '../text/en/table.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Lazy } from '../ui/lazy.tsx';
import { closePanel, openPanel, type Panel } from '../ui/panels.ts';
import { profilesOf } from '../ui/profiles.ts';
import { SettingsDialog, SpeedChoice } from './settings-dialog.tsx';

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

function LogDialog({ session }: { session: Session }) {
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    list.current?.parentElement?.scrollTo(0, list.current.scrollHeight);
  }, []);
  const profiles = profilesOf(session.save().record.seats);
  const lines = session.status.get().shown.log.flatMap((event, index) => {
    const line = session.ui.describe(event, profiles);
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
    <Dialog title={PAGES[game].about().title} class={`roomy rules theme-${game}`}>
      <Button class="button quiet" action="lesson" onPress={() => commands.teach(game)}>
        {screenText().lesson}
      </Button>
      <Lazy load={PAGES[game].rules}>{(Rules) => <Rules />}</Lazy>
    </Dialog>
  );
}

const loadMatches = () => import('./study/matches.tsx');
const loadReview = () => import('./study/review-panel.tsx');
const loadShare = () => import('./study/share.tsx');

interface OpenPanelProps {
  readonly panel: Panel;
  readonly session: Session | null;
  /** The match at the table or in the replay. */
  readonly record: MatchRecord | undefined;
  readonly commands: Commands;
}

export function OpenPanel({ panel, session, record, commands }: OpenPanelProps) {
  const titles = screenText().panels;
  switch (panel) {
    case 'settings':
      return <SettingsDialog />;
    case 'pause':
      return session && <PauseDialog save={session.save()} commands={commands} />;
    case 'log':
      return session && <LogDialog session={session} />;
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
            {({ ReviewPanel }) => session && <ReviewPanel session={session} commands={commands} />}
          </Lazy>
        </Dialog>
      );
    case 'share':
      return (
        <Dialog title={titles.share}>
          <Lazy load={loadShare}>{({ SharePanel }) => record && <SharePanel record={record} session={session} />}</Lazy>
        </Dialog>
      );
    default:
      return <RulesDialog game={parseGame(panel.replace('rules-', ''))} commands={commands} />;
  }
}
