import './online.css';
import type { Visit } from '../../app/online/visit.ts';
import { itemAt } from '../../core/lists.ts';
import { onlineText } from '../../text/en/online.ts';
import { useWatch } from '../../ui/hooks.ts';
import { Name } from '../../ui/name.tsx';
import { type ResultsProps, ResultsSheet } from '../results/results-sheet.tsx';
import { mayRematch, tableProfiles } from './people.ts';
import { request } from './refusal.ts';
import { useResultsLeft } from './table-screen.tsx';

/** What the results of an online match offer: the evening's tally, and the way to the next match. */
export function OnlineResults({ visit: { client, code }, ...props }: ResultsProps & { visit: Visit }) {
  const text = onlineText();
  const table = useWatch(client.table);
  const [, setResultsLeft] = useResultsLeft();
  if (!table) return null;
  const profiles = tableProfiles(table);
  const callsNext = table.phase === 'over' && mayRematch(table);

  function goOn(): void {
    if (!table) return;
    if (callsNext) void request(client.rematch(table.game));
    setResultsLeft(table.matchNumber);
    props.commands.visitTable(code);
  }

  const main = { action: 'rematch', label: callsNext ? text.lobby.again : text.toLobby, onPress: goOn };
  return (
    <ResultsSheet {...props} main={main} secondary={null} note={table.phase === 'lobby' ? text.nextMatch : undefined}>
      {table.matchNumber > 1 && (
        <p class="tally">
          <span class="aside">{text.tally}</span>
          {table.seats.map(({ id, wins }, index) => (
            <span key={id}>
              <Name profile={itemAt(profiles, index)} /> <b>{wins}</b>
            </span>
          ))}
        </p>
      )}
    </ResultsSheet>
  );
}
