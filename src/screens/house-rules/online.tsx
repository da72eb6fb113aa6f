import { useState } from 'preact/hooks';
import { houseText } from '../../../generated/text/house-rules.ts';
import { request } from '../../app/online/refusal.ts';
import type { Options } from '../../core/options.ts';
import { GAME_IDS } from '../../core/rules.ts';
import { rulesInForce } from '../../games/house-rules.ts';
import type { TableClient } from '../../online/client.ts';
import type { TableState } from '../../protocol/table.ts';
import { titleOf } from '../cup/words.ts';
import { HouseRulesNote, ruleNames } from './list.tsx';
import { HouseRulesPicker } from './picker.tsx';

/** The games that a table is set to play, the next one first, each with its house rules and their heading. */
function rulesAt({ game: next, cup, houseRules }: TableState) {
  const games = cup?.alternates ? [...new Set([cup.coming[0] ?? next, ...GAME_IDS])] : [next];
  return games.map((game) => ({
    game,
    options: houseRules[game] ?? {},
    title: games.length > 1 ? houseText().ofGame({ game: titleOf(game) }) : houseText().title,
  }));
}

type GameRules = ReturnType<typeof rulesAt>[number];

function Fold({ client, game, options: stored, title }: GameRules & { client: TableClient }) {
  // A second change builds on the first, which the server may not have answered yet.
  const [asked, setAsked] = useState<Options | null>(null);
  const options = asked ?? stored;
  async function change(changed: Options): Promise<void> {
    setAsked(changed);
    await request(client.setHouseRules(game, changed));
    setAsked((latest) => (latest === changed ? null : latest));
  }
  return (
    <details data-house-rules={game}>
      <summary class="house-row">
        {title} <small>{ruleNames({ game, options })}</small>
      </summary>
      <HouseRulesPicker game={game} options={options} onChange={change} />
    </details>
  );
}

/** For the host. */
export function HouseRulesFolds({ client, table }: { client: TableClient; table: TableState }) {
  return rulesAt(table).map((rules) => <Fold key={rules.game} client={client} {...rules} />);
}

/** For everyone in the lobby. */
export function LobbyHouseRules({ table }: { table: TableState }) {
  return rulesAt(table).map((rules) => <HouseRulesNote key={rules.game} {...rules} />);
}

/** For a room, which reads them from afar: the names alone. */
export function StageHouseRules({ table }: { table: TableState }) {
  const inForce = rulesAt(table).filter(({ game, options }) => rulesInForce(game, options).length > 0);
  return inForce.map(({ game, options, title }) => (
    <section key={game} class="stage-house-rules">
      <h2>{title}</h2>
      {rulesInForce(game, options).map(({ id, name }) => (
        <p key={id}>{name}</p>
      ))}
    </section>
  ));
}

/** How many the table's games have together, for the line that sums it up. */
export function HouseRulesCount({ table }: { table: TableState }) {
  const { length: count } = rulesAt(table).flatMap(({ game, options }) => rulesInForce(game, options));
  return count > 0 ? <b>{houseText().count({ count })}</b> : null;
}

/** Those of a cup's next match, in one line. */
export function NextHouseRules({ table: { cup, houseRules } }: { table: TableState }) {
  const game = cup?.coming[0];
  if (!game || rulesInForce(game, houseRules[game]).length === 0) return null;
  return <small>{houseText().next({ names: ruleNames({ game, options: houseRules[game] }) })}</small>;
}
