import { houseText } from '../../generated/text/house-rules.ts';
import { commonText, screenText, tableText } from '../../generated/text/page.ts';
import type { GameId } from '../core/rules.ts';
import { rulesOnOffer } from '../games/house-rules.ts';
import { PAGES } from '../games/pages.ts';
import { isUnderWay } from '../storage/saves.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Lazy } from '../ui/lazy.tsx';
import { usePanels } from '../ui/panels.ts';
import { RulesSection } from '../ui/rules-page.tsx';
import { HouseRulesNote, RuleList, type RulesOfMatch } from './house-rules/list.tsx';
import type { PanelProps } from './open-panel.tsx';

/** A game's rules as they are at one table, and then the house rules that there are. */
function RulesPage({ game, options }: RulesOfMatch) {
  const text = houseText();
  const offered = rulesOnOffer(game).map(({ spec, name, label, sentence }) =>
    'min' in spec ? { name: label ?? name, sentence: text.range(spec) } : { name, sentence },
  );
  return (
    <Lazy load={PAGES[game].rules}>
      {(Rules) => (
        <>
          <HouseRulesNote game={game} options={options} />
          <Rules options={options} />
          <RulesSection section={{ title: text.title, lines: [text.ours, text.where] }}>
            <RuleList rules={offered} />
          </RulesSection>
        </>
      )}
    </Lazy>
  );
}

export function RulesDialog({ game, session, online, record, commands }: PanelProps & { game: GameId }) {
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
