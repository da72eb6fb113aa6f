import type { ComponentType } from 'preact';
import { screenText } from '../../generated/text/page.ts';
import { onlyGameIn } from '../app/address.ts';
import type { OnlineTable } from '../app/online/online-table.ts';
import type { Session } from '../app/run-table.ts';
import type { Place } from '../browser/places.ts';
import type { MatchRecord } from '../core/record.ts';
import type { GameId } from '../core/rules.ts';
import { Dialog } from '../ui/dialog.tsx';
import { lazyPart } from '../ui/lazy.tsx';
import type { OwnProps, Panels } from '../ui/panels.ts';
import { LogDialog } from './log-dialog.tsx';
import { MoreDialog } from './menu-more.tsx';
import type { ScreenProps } from './open-screen.tsx';
import { PauseDialog } from './pause-dialog.tsx';
import { LessonDialog, RulesDialog } from './rules-dialog.tsx';
import { SettingsDialog } from './settings-dialog.tsx';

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
const Rewards = lazyPart(async () => (await import('./progress/rewards.tsx')).RewardsDialog);
const Trophies = lazyPart(async () => (await import('./progress/shelf.tsx')).TrophiesDialog);
const Share = lazyPart(async () => (await import('./results/share.tsx')).SharePanel);
const onlineDialogs = () => import('./online/online-screen.tsx');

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
