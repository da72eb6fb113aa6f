import { houseText } from '../../../generated/text/house-rules.ts';
import type { Options } from '../../core/options.ts';
import type { GameId } from '../../core/rules.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { useKept } from '../../ui/navigation.ts';
import { usePanels } from '../../ui/panels.ts';
import { Icon } from '../../ui/picture.tsx';
import { ruleNames } from './list.tsx';
import { HouseRulesPicker } from './picker.tsx';

/** They stay with one visit to the set-up, so that each new table starts from the standard rules. */
export const useChosenRules = () => useKept<Options>('houseRules', () => ({}));

export function HouseRulesButton({ game }: { game: GameId }) {
  const { openPanel } = usePanels();
  const [options] = useChosenRules();
  return (
    <Button class="button quiet house-row" action="house-rules" onPress={() => openPanel('houseRules', { game })}>
      <Icon name="settings" />
      <span>
        {houseText().title} <small>{ruleNames({ game, options })}</small>
      </span>
    </Button>
  );
}

export function HouseRulesDialog({ game }: { game: GameId }) {
  const [options, setOptions] = useChosenRules();
  return (
    <Dialog title={houseText().title} host="owl">
      <HouseRulesPicker game={game} options={options} onChange={setOptions} />
    </Dialog>
  );
}
