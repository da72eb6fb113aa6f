import { useLayoutEffect } from 'preact/hooks';
import { onlineSave } from '../../app/online/online-save.ts';
import { type Visit, visitTable } from '../../app/online/visit.ts';
import { readCode } from '../../online/codes.ts';
import { onlineServer } from '../../online/server-address.ts';
import { onlineText, refusalText } from '../../text/en/online.ts';
import { useKept, useWatch } from '../../ui/hooks.ts';
import { LoadingScreen } from '../../ui/lazy.tsx';
import { useScreenStatus } from '../../ui/screen-status.ts';
import type { ScreenProps } from '../open-screen.tsx';
import { LineNote } from './line-note.tsx';
import { Lobby } from './lobby.tsx';
import { OnlineSheet } from './sheet.tsx';

/** The number of the last match whose results this tab has left. It is kept in the history, so a reload agrees. */
export const useResultsLeft = () => useKept('results-left', () => 0);

/** The lobby, unless there is a match to show: one under way, or one whose results have not been left yet. */
function VisitedTable({ visit, ...screen }: ScreenProps & { visit: Visit }) {
  const { client } = visit;
  const [table, match, { state }] = [useWatch(client.table), useWatch(client.match), useWatch(client.status)];
  const [resultsLeft] = useResultsLeft();
  const hasResults = match && match.number > resultsLeft && (table?.phase === 'over' || match.mine.length > 0);
  const toShow =
    match && match.number === table?.matchNumber && (table.phase === 'playing' || hasResults) ? match : null;
  useLayoutEffect(() => {
    if (toShow) screen.commands.resume(onlineSave(visit, toShow));
  }, [toShow]);

  const isInLobby = !toShow && table !== null && table.phase !== 'playing';
  useScreenStatus(isInLobby ? 'lobby' : state === 'failed' ? null : 'busy');

  if (toShow) return <LoadingScreen />;
  if (isInLobby) return <Lobby client={client} table={table} {...screen} />;
  return (
    <OnlineSheet class="reaching" title={onlineText().menuTitle} onClose={screen.commands.menu}>
      <LineNote client={client} />
      {state !== 'failed' && <progress aria-label={onlineText().line.connecting} />}
    </OnlineSheet>
  );
}

/** What `#table=CODE` opens. */
export function OnlineTable({ code, ...screen }: ScreenProps & { code: string }) {
  const server = onlineServer();
  if (server && readCode(code)) return <VisitedTable visit={visitTable(server, code)} {...screen} />;
  return (
    <OnlineSheet class="reaching" title={onlineText().menuTitle} onClose={screen.commands.menu}>
      <p role="alert">{refusalText(server ? 'bad-code' : 'no-server')}</p>
    </OnlineSheet>
  );
}
