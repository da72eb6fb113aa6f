import './host-controls.css';
import { onlineText } from '../../../generated/text/online.ts';
import { commonText } from '../../../generated/text/page.ts';
import { request } from '../../app/online/refusal.ts';
import { RIVALS } from '../../core/characters.ts';
import { LEVELS } from '../../core/players.ts';
import type { TableClient } from '../../online/client.ts';
import type { TableState } from '../../protocol/table.ts';
import { Button } from '../../ui/button.tsx';
import { Head } from '../../ui/character.tsx';
import { Choice } from '../../ui/choice.tsx';
import { contained, isolated } from '../../ui/name-text.ts';
import { CupAndGameChoice } from '../cup/options.tsx';
import { HouseRulesFolds } from '../house-rules/online.tsx';

interface HostProps {
  readonly client: TableClient;
  readonly table: TableState;
}

const CLOCKS = ['off', '15', '30', '60'] as const;

export function AddBot({ client }: Pick<HostProps, 'client'>) {
  return (
    <fieldset class="add-bot">
      <legend class="aside">{onlineText().lobby.addBot}</legend>
      <div class="row">
        {LEVELS.map((level) => (
          <Button
            key={level}
            class="button quiet"
            action={`add-${level}`}
            onPress={() => request(client.addBot(level))}
          >
            <Head face={RIVALS[level][0]} />
            {commonText().players[level]}
          </Button>
        ))}
      </div>
    </fieldset>
  );
}

/** Those whom the host has removed, each with the way back. */
export function KeptOut({ client, table }: HostProps) {
  const text = onlineText().lobby;
  return table.keptOut.map(({ id, name }) => (
    <div key={id} class="field">
      <p class="aside">{text.keptOut({ name: isolated(contained(name)) })}</p>
      <Button class="button quiet" action="let-in" onPress={() => request(client.letIn(id))}>
        {text.letIn}
      </Button>
    </div>
  ));
}

export function TableOptions({ client, table }: HostProps) {
  const { options, keptOut, isLocked } = table;
  const text = onlineText().lobby;
  return (
    <div class="table-options">
      <CupAndGameChoice client={client} table={table} />
      <Choice<string>
        label={text.clock}
        options={CLOCKS}
        names={Object.fromEntries(
          CLOCKS.map((clock) => [clock, clock === 'off' ? text.noClock : text.seconds({ count: Number(clock) })]),
        )}
        value={String(options.turnSeconds ?? 'off')}
        onChoose={(clock) => request(client.setOptions({ ...options, turnSeconds: Number(clock) || null }))}
      />
      <label class="field">
        {text.hints}
        <input
          type="checkbox"
          checked={options.hints}
          onChange={() => request(client.setOptions({ ...options, hints: !options.hints }))}
        />
      </label>
      {(isLocked || keptOut.length > 0) && (
        <label class="field">
          {text.lock}
          <input type="checkbox" checked={isLocked} onChange={() => request(client.lock(!isLocked))} />
        </label>
      )}
      <HouseRulesFolds client={client} table={table} />
    </div>
  );
}
