import { commonText, tableText } from '../../generated/text/page.ts';
import { cameFromReview } from '../app/navigation.ts';
import type { Session } from '../app/run-table.ts';
import { isUnderWay } from '../storage/saves.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { FullScreenButton } from '../ui/full-screen.tsx';
import { lazyPart } from '../ui/lazy.tsx';
import { usePanels } from '../ui/panels.ts';
import { HouseRulesNote, hasHouseRules } from './house-rules/lazy.ts';
import { LanguageButton } from './language-button.tsx';
import type { PanelProps } from './open-panel.tsx';
import { hasGoals } from './progress/opening.tsx';
import { SpeedChoice } from './settings-dialog.tsx';

const MatchGoals = lazyPart(async () => (await import('./progress/match-goals.tsx')).MatchGoals);
const OnlinePause = lazyPart(async () => (await import('./online/online-screen.tsx')).OnlinePause);

export function PauseDialog({ session, online, services, commands }: PanelProps & { session: Session }) {
  const { openPanel, closePanel } = usePanels();
  const [common, text] = [commonText(), tableText()];
  const [save, view] = [session.save(), session.latestView()];
  const title = online && !online.client.table.get()?.isPaused ? text.notPaused : text.paused;
  return (
    <Dialog title={title} host="koala" tool={<LanguageButton isRound />}>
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
      {/* The controls come before the goals, which can be longer than a phone. */}
      {!online && (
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
      {!session.hand && <SpeedChoice />}
      {save && hasGoals(save) && <MatchGoals save={save} />}
      {hasHouseRules(view) && <HouseRulesNote {...view} />}
      {online && (
        <OnlinePause online={online} commands={commands}>
          <FullScreenButton />
        </OnlinePause>
      )}
    </Dialog>
  );
}
