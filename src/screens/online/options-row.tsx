import './options-row.css';
import { cupText } from '../../../generated/text/cup.ts';
import { onlineText } from '../../../generated/text/online.ts';
import { commonText } from '../../../generated/text/page.ts';
import { setupText } from '../../../generated/text/screens.ts';
import type { TableState } from '../../protocol/table.ts';
import { Button } from '../../ui/button.tsx';
import { usePanels } from '../../ui/panels.ts';
import { Icon } from '../../ui/picture.tsx';
import { HouseRulesCount } from '../house-rules/online.tsx';

export function OptionsSummary({ table }: { table: TableState }) {
  const { options, isLocked, cup } = table;
  const rules = { seconds: options.turnSeconds ?? 0, hasHints: options.hints };
  const summary = cup && cupText().summary({ ...rules, length: cup.length, hasBothGames: cup.alternates });
  return (
    <span class="options-summary">
      <span>{summary ?? onlineText().lobby.rulesOfTable(rules)}</span>
      <HouseRulesCount table={table} />
      {isLocked && <span>{setupText().closed}</span>}
    </span>
  );
}

/** How this table plays, in one row. For those who sit at a private table, it opens the options. */
export function OptionsRow({ table }: { table: TableState }) {
  const { openPanel } = usePanels();
  return (
    <div class="options-row">
      {table.me !== null && table.kind !== 'public' ? (
        <Button class="button quiet" action="options" onPress={() => openPanel('tableOptions')}>
          <Icon name="settings" />
          <span>
            {setupText().options} <OptionsSummary table={table} />
          </span>
        </Button>
      ) : (
        <OptionsSummary table={table} />
      )}
      <Button class="button quiet" action="rules" onPress={() => openPanel('rules', { game: table.game })}>
        {commonText().rules}
      </Button>
    </div>
  );
}
