import { cupText } from '../../../generated/text/cup.ts';
import { onlineText } from '../../../generated/text/online.ts';
import { request } from '../../app/online/refusal.ts';
import { range } from '../../core/lists.ts';
import { GAME_IDS, type GameId } from '../../core/rules.ts';
import type { TableClient } from '../../online/client.ts';
import { MAX_CUP_MATCHES, MIN_CUP_MATCHES } from '../../protocol/cup.ts';
import type { TableState } from '../../protocol/table.ts';
import { Choice } from '../../ui/choice.tsx';
import { titleOf } from './words.ts';

type Games = GameId | 'both';

/** What the table plays: a cup or single matches, and of which game. */
export function CupAndGameChoice({ client, table: { game, cup } }: { client: TableClient; table: TableState }) {
  const text = cupText();
  const shortest = Math.max(MIN_CUP_MATCHES, (cup?.results.length ?? 0) + 1);
  const lengths = range(MAX_CUP_MATCHES + 1)
    .slice(shortest)
    .map(String);
  const titles = Object.fromEntries(GAME_IDS.map((id) => [id, titleOf(id)])) as Record<GameId, string>;

  const chooseLength = (length: string) =>
    request(client.planCup(length === 'off' ? null : { length: Number(length), alternates: cup?.alternates ?? false }));

  async function chooseGames(games: Games): Promise<void> {
    if (cup) await request(client.planCup({ length: cup.length, alternates: games === 'both' }));
    if (games !== 'both') await request(client.chooseGame(games));
  }

  return (
    <>
      <Choice<string>
        label={text.length}
        options={['off', ...lengths]}
        names={{ off: text.noCup, ...Object.fromEntries(lengths.map((length) => [length, length])) }}
        value={String(cup?.length ?? 'off')}
        onChoose={chooseLength}
      />
      <Choice<Games>
        label={onlineText().lobby.game}
        options={cup ? [...GAME_IDS, 'both'] : GAME_IDS}
        names={{ ...titles, both: text.bothGames }}
        value={cup?.alternates ? 'both' : game}
        onChoose={chooseGames}
      />
    </>
  );
}
