import './results.css';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { commonText, screenText } from '../../../generated/text/page.ts';
import { resultsText } from '../../../generated/text/screens.ts';
import type { Commands } from '../../app/commands.ts';
import type { Session } from '../../app/run-table.ts';
import { reseated } from '../../app/tables.ts';
import { authorshipOf } from '../../core/authorship.ts';
import type { MatchSummary } from '../../games/game-ui.ts';
import { GAMES } from '../../games/registry.ts';
import type { Save } from '../../storage/saves.ts';
import { Button } from '../../ui/button.tsx';
import { RecordButton } from '../../ui/download.tsx';
import { usePanels } from '../../ui/panels.ts';
import { Icon, type IconName } from '../../ui/picture.tsx';
import { profilesOf } from '../../ui/profiles.ts';
import { noteNewControls } from '../../ui/tap-guard.ts';
import { Gains } from '../progress/gains.tsx';
import { Awards } from './awards.tsx';
import { headline, standInNote } from './headline.ts';
import { Podium } from './podium.tsx';

export interface ResultsProps {
  readonly session: Session;
  readonly save: Save;
  readonly commands: Commands;
  readonly summary: MatchSummary;
}

export interface ResultsAction {
  /** Its `data-action`. */
  readonly action: string;
  readonly label: ComponentChildren;
  readonly onPress: () => void;
  readonly disabled?: boolean;
}

type QuietAction = ResultsAction & { readonly icon: IconName };

interface SheetProps extends ResultsProps {
  /** What kind of match it was. */
  readonly note?: string;
  /** What else this kind of match shows, above the buttons. */
  readonly children?: ComponentChildren;
  /** The one main button: a rematch unless given. A quiet button with the same `action` gives way to it. */
  readonly main?: ResultsAction;
  /** In place of the quiet rematch, where that is not the thing to offer. Null leaves it out. */
  readonly secondary?: QuietAction | null;
}

/** The results of any match: the podium, its awards, one main button and a row of quiet ones. */
export function ResultsSheet({ session, save, commands, summary, note, children, main, secondary }: SheetProps) {
  const { openPanel } = usePanels();
  const [text, { panels }] = [resultsText(), screenText()];
  const { id, record, hinted } = save;
  const { shown } = session.status.get();
  const { view } = shown;
  const profiles = profilesOf(record.seats, session.mine);
  const authorship = useMemo(() => authorshipOf(GAMES[record.game].engine, record), [record]);
  const caveat = standInNote(authorship[profiles.findIndex(({ isYou }) => isYou)]) ?? (hinted && text.hinted);
  // An award is for one move, which may have been the stand-in's.
  const awards = summary.awardsOf(
    view,
    [...authorship.keys()].filter((seat) => authorship[seat]?.standIn === 0),
  );
  useLayoutEffect(noteNewControls, []);

  const rematch: QuietAction = {
    action: 'rematch',
    icon: 'again',
    label: text.rematch,
    onPress: () => commands.rematch(record.game, reseated(record.seats, Math.random)),
  };
  const review = () => commands.watch(record, { saveId: id, review: 'summary' });
  const { action, label, onPress, disabled } = main ?? rematch;
  const quiet: (QuietAction | null)[] = [
    secondary === undefined ? rematch : secondary,
    { action: 'review', icon: 'chart', label: panels.review, onPress: review },
    { action: 'share', icon: 'share', label: panels.share, onPress: () => openPanel('share') },
  ];
  return (
    <div class={`screen results theme-${record.game} ${children ? 'with-more' : ''}`}>
      <div class="ceremony">
        <div role="alert">
          <h1>{headline(profiles, view.winners, authorship)}</h1>
        </div>
        <Podium ui={session.ui} view={view} profiles={profiles} authorship={authorship} />
      </div>
      <div class="sheet">
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: on a small screen it must scroll by keyboard. */}
        <div class="sheet-body" tabIndex={0}>
          <p class="outcome aside">
            {summary.explainEnd(shown, profiles)} {caveat}
          </p>
          {note && <p class="outcome">{note}</p>}
          {children}
          <Gains save={save} />
          <Awards awards={awards} profiles={profiles} />
        </div>
        <footer>
          <Button class="button primary" action={action} onPress={onPress} disabled={disabled} leads>
            {label}
          </Button>
          <div class="quiet-actions">
            {quiet.map(
              (one) =>
                one &&
                one.action !== action && (
                  <Button key={one.action} class="tile" action={one.action} onPress={one.onPress}>
                    <Icon name={one.icon} />
                    {one.label}
                  </Button>
                ),
            )}
            <RecordButton record={record} class="tile">
              <Icon name="download" />
              {text.save}
            </RecordButton>
            <Button class="tile" action="menu" onPress={commands.menu}>
              <Icon name="home" />
              {commonText().menu}
            </Button>
          </div>
        </footer>
      </div>
    </div>
  );
}
