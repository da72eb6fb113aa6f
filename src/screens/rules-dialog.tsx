import { commonText, screenText, tableText } from '../../generated/text/page.ts';
import type { GameId } from '../core/rules.ts';
import { isUnderWay } from '../storage/saves.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { lazyPart } from '../ui/lazy.tsx';
import { usePanels } from '../ui/panels.ts';
import { GameName } from './game-name.tsx';
import type { PanelProps } from './open-panel.tsx';

const RulesPage = lazyPart(async () => (await import('./rules-page.tsx')).RulesPage);

export function RulesDialog({ game, session, online, record, commands }: PanelProps & { game: GameId }) {
  const { openPanel } = usePanels();
  const save = session?.save();
  const isInMatch = save && isUnderWay(save);
  const options = online ? online.client.table.get()?.houseRules[game] : (session?.latestView() ?? record)?.options;
  const teach = () => (isInMatch ? openPanel('lesson', { game }) : commands.teach(game));
  return (
    <Dialog title={<GameName game={game} />} class="roomy rules" host="owl">
      <Button class="button quiet" action="lesson" onPress={teach}>
        {screenText().lesson}
      </Button>
      <RulesPage game={game} options={options} />
    </Dialog>
  );
}

/** Asks before the lesson takes the place of a match that is under way. */
export function LessonDialog({ game, commands }: PanelProps & { game: GameId }) {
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
