import './online.css';
import { onlineText } from '../../../generated/text/online.ts';
import type { OnlineTable } from '../../app/online/online-table.ts';
import { request } from '../../app/online/refusal.ts';
import { itemAt } from '../../core/lists.ts';
import type { TableState } from '../../protocol/table.ts';
import { useWatch } from '../../ui/hooks.ts';
import { Name } from '../../ui/name.tsx';
import type { ResultsProps } from '../results/finished-match.ts';
import { ResultsSheet } from '../results/results-sheet.tsx';
import { leaveTable } from './leave-table.ts';
import { mayRematch, ownSeat, tableProfiles } from './people.ts';

/** What has happened at the table since the match ended. */
function noteOf(table: TableState): string | undefined {
  const text = onlineText();
  if (table.unseated === 'removed') return text.lobby.removed;
  if (ownSeat(table)?.isUndecided) return text.askedAgain;
  return { over: undefined, lobby: text.nextMatch, playing: text.begunWithout }[table.phase];
}

/** The most wins first. */
function Tally({ table }: { table: TableState }) {
  const profiles = tableProfiles(table);
  const ranked = [...table.seats.entries()].sort(
    ([, first], [, second]) => second.wins - first.wins || first.id - second.id,
  );
  return (
    <p class="tally">
      <span class="aside">{onlineText().tally}</span>
      {ranked.map(([index, { id, wins }]) => (
        <span key={id}>
          <Name profile={itemAt(profiles, index)} /> <b>{wins}</b>
        </span>
      ))}
    </p>
  );
}

/** What the results of an online match offer: the evening's tally, and the way to the next match. */
export function OnlineResults({ online: { client, leaveResults }, ...props }: ResultsProps & { online: OnlineTable }) {
  const text = onlineText();
  const table = useWatch(client.table);
  if (!table) return null;
  const callsNext = (table.phase === 'over' && mayRematch(table)) || ownSeat(table)?.isUndecided;

  function goOn(): void {
    if (!table) return;
    if (callsNext) void request(client.rematch(table.game));
    else if (table.me !== null) void client.back();
    leaveResults();
  }

  const main = { action: 'rematch', label: callsNext ? text.lobby.again : text.toLobby, onPress: goOn };
  const commands = { ...props.commands, menu: () => leaveTable(client, props.commands) };
  const standings = table.matchNumber > 1 && <Tally table={table} />;
  return <ResultsSheet {...props} commands={commands} main={main} standings={standings} news={noteOf(table)} />;
}
