import type { ComponentType } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { commonText, screenText, tableText } from '../../generated/text/page.ts';
import { onlyGameIn } from '../app/address.ts';
import { cameFromReview } from '../app/navigation.ts';
import type { OnlineTable } from '../app/online/online-table.ts';
import type { Session } from '../app/run-table.ts';
import type { Place } from '../browser/places.ts';
import type { MatchRecord } from '../core/record.ts';
import type { GameId } from '../core/rules.ts';
import { PAGES } from '../games/pages.ts';
import { isUnderWay } from '../storage/saves.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { FullScreenButton } from '../ui/full-screen.tsx';
import { lazyPart } from '../ui/lazy.tsx';
import { type OwnProps, type Panels, usePanels } from '../ui/panels.ts';
import { profilesOf } from '../ui/profiles.ts';
import { HouseRulesNote, hasHouseRules } from './house-rules/lazy.ts';
import { MoreDialog } from './menu-more.tsx';
import type { ScreenProps } from './open-screen.tsx';
import { hasGoals } from './progress/opening.tsx';
import { SettingsDialog, SpeedChoice } from './settings-dialog.tsx';

function PauseDialog({ session, online, services, commands }: PanelProps & { session: Session }) {
  const { openPanel, closePanel } = usePanels();
  const [common, text] = [commonText(), tableText()];
  const [save, view] = [session.save(), session.latestView()];
  return (
    <Dialog title={online && !online.client.table.get()?.isPaused ? text.notPaused : text.paused} host="koala">
      <div class="choices">
        <Button class="button primary whole" action="unpause" onPress={closePanel} leads>
          {text.resume}
        </Button>
        <Button action="rules" onPress={() => openPanel('rules', { game: view.game })}>
          {common.rules}
        </Button>
        <Button action="settings" onPress={() => openPanel('settings')}>
          {common.settings}
        </Button>
      </div>
      {save && hasGoals(save) && <MatchGoals save={save} />}
      {hasHouseRules(view) && <HouseRulesNote {...view} />}
      {!session.hand && <SpeedChoice />}
      {online ? (
        <OnlinePause online={online} commands={commands}>
          <FullScreenButton />
        </OnlinePause>
      ) : (
        <div class="row">
          {cameFromReview(services.navigation.get()) && (
            <Button class="button quiet" action="back-to-review" onPress={commands.back}>
              {text.backToReview}
            </Button>
          )}
          <FullScreenButton />
          <Button class="button quiet" action="menu" onPress={commands.menu}>
            {text.leave}
          </Button>
        </div>
      )}
      {save && isUnderWay(save) && <p class="aside">{text.leaveNote}</p>}
    </Dialog>
  );
}

function LogDialog({ session }: { session: Session }) {
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    list.current?.parentElement?.scrollTo(0, list.current.scrollHeight);
  }, []);
  const profiles = profilesOf(session.seats, session.mine);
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

function RulesDialog({ game, session, online, record, commands }: PanelProps & { game: GameId }) {
  const { openPanel } = usePanels();
  const save = session?.save();
  const isInMatch = save && isUnderWay(save);
  const options = online ? online.client.table.get()?.houseRules[game] : (session?.latestView() ?? record)?.options;
  const teach = () => (isInMatch ? openPanel('lesson', { game }) : commands.teach(game));
  return (
    <Dialog title={PAGES[game].about().title} class="roomy rules" host="owl">
      <Button class="button quiet" action="lesson" onPress={teach}>
        {screenText().lesson}
      </Button>
      <RulesPage game={game} options={options} />
    </Dialog>
  );
}

/** Asks before the lesson takes the place of a match that is under way. */
function LessonDialog({ game, commands }: PanelProps & { game: GameId }) {
  const { closePanel } = usePanels();
  return (
    <Dialog title={screenText().lesson} host="owl">
      <p>{tableText().lessonWarning}</p>
      <div class="choices">
        <Button class="button primary" action="lesson" onPress={() => commands.teach(game)} leads>
          {screenText().lesson}
        </Button>
        <Button onPress={closePanel}>{commonText().back}</Button>
      </div>
    </Dialog>
  );
}

/** What every dialog gets, besides its own props. */
export interface PanelProps extends ScreenProps {
  readonly session: Session | null;
  /** The online table, while its screen is up. */
  readonly online: OnlineTable | null;
  /** The match at the table or in the replay. */
  readonly record: MatchRecord | undefined;
}

const Statistics = lazyPart(async () => (await import('./progress/statistics.tsx')).Statistics);
const Calendar = lazyPart(async () => (await import('./progress/calendar.tsx')).CalendarDialog);
const MatchGoals = lazyPart(async () => (await import('./progress/match-goals.tsx')).MatchGoals);
const Rewards = lazyPart(async () => (await import('./progress/rewards.tsx')).RewardsDialog);
const Trophies = lazyPart(async () => (await import('./progress/shelf.tsx')).TrophiesDialog);
const Share = lazyPart(async () => (await import('./results/share.tsx')).SharePanel);
const RulesPage = lazyPart(async () => (await import('./rules-page.tsx')).RulesPage);
const onlineDialogs = () => import('./online/online-screen.tsx');
const OnlinePause = lazyPart(async () => (await onlineDialogs()).OnlinePause);

const PANELS: { readonly [Name in keyof Panels]: ComponentType<PanelProps & OwnProps<Panels[Name]>> } = {
  more: MoreDialog,
  settings: SettingsDialog,
  language: lazyPart(async () => (await import('./language-dialog.tsx')).LanguageDialog),
  rules: RulesDialog,
  lesson: LessonDialog,
  houseRules: lazyPart(async () => (await import('./house-rules/free-play.tsx')).HouseRulesDialog),
  rewards: Rewards,
  calendar: Calendar,
  trophies: Trophies,
  earned: lazyPart(async () => (await import('./results/results.tsx')).EarnedDialog),
  privacy: lazyPart(async () => (await import('./privacy.tsx')).PrivacyDialog),
  leaveTable: lazyPart(async () => (await onlineDialogs()).LeaveTableDialog),
  endMatch: lazyPart(async () => (await onlineDialogs()).EndMatchDialog),
  tableOptions: lazyPart(async () => (await onlineDialogs()).TableOptionsDialog),
  joinCup: lazyPart(async () => (await onlineDialogs()).JoinCupDialog),
  moveSeat: lazyPart(async () => (await onlineDialogs()).MoveSeatDialog),
  pause: (props) => props.session && <PauseDialog {...props} session={props.session} />,
  log: ({ session }) => session && <LogDialog session={session} />,
  matches: ({ commands }) => (
    <Dialog title={screenText().panels.matches} host="robot">
      <Statistics commands={commands} />
    </Dialog>
  ),
  share: ({ session, record }) =>
    record && (
      <Dialog title={screenText().panels.share}>
        <Share record={record} session={session} />
      </Dialog>
    ),
};

export function OpenPanel({ panel: { name, props }, ...shared }: PanelProps & { panel: Place }) {
  const Panel = PANELS[name as keyof Panels] as ComponentType<PanelProps> | undefined;
  const { game = shared.session?.latestView().game ?? shared.online?.client.table.get()?.game ?? shared.record?.game } =
    (props ?? {}) as { game?: GameId };
  // A dialog has the colours of the game that it is about, or that it lies over.
  return (
    Panel && (
      <div class={`theme-${game ?? onlyGameIn(new URL(location.href))}`}>
        <Panel {...props} {...shared} />
      </div>
    )
  );
}
