import { useLayoutEffect } from 'preact/hooks';
import { onlineSave } from '../../app/online/online-save.ts';
import { type Visit, visitTable } from '../../app/online/visit.ts';
import { onlineServer } from '../../online/server-address.ts';
import { readCode } from '../../protocol/codes.ts';
import { forgetPass, readPass } from '../../storage/seat-keys.ts';
import { storageChanges } from '../../storage/storage.ts';
import { onlineText, refusalText } from '../../text/en/online.ts';
import { useKept, useWatch } from '../../ui/hooks.ts';
import { LoadingScreen } from '../../ui/lazy.tsx';
import { useScreenStatus } from '../../ui/screen-status.ts';
import type { ScreenProps } from '../open-screen.tsx';
import { CodeForm } from './code-form.tsx';
import { LineNote } from './line-note.tsx';
import { Lobby } from './lobby.tsx';
import { TakeSeat } from './move-seat.tsx';
import { OnlineSheet } from './sheet.tsx';

// They come with the table, so that they open while the line is down.
export * from './dialogs.tsx';

/** The number of the last match whose results this tab has left. It is kept in the history, so a reload agrees. */
export const useResultsLeft = () => useKept('results-left', () => 0);

function Correction({ code, commands }: ScreenProps & { code: string }) {
  return <CodeForm label={onlineText().lobby.code} initial={code} onCode={commands.correctCode} />;
}

/** The lobby, unless there is a match to show: one under way, or one whose results have not been left yet. */
function VisitedTable({ visit, ...screen }: ScreenProps & { visit: Visit }) {
  const { client, code } = visit;
  const [table, match, status] = [useWatch(client.table), useWatch(client.match), useWatch(client.status)];
  const [resultsLeft] = useResultsLeft();
  useWatch(storageChanges);
  const pass = table?.me === null ? readPass(code) : undefined;
  const hasResults =
    match?.record.get() && match.number > resultsLeft && (table?.phase === 'over' || match.mine.length > 0);
  const toShow =
    !pass && match && match.number === table?.matchNumber && (table.phase === 'playing' || hasResults) ? match : null;
  useLayoutEffect(() => {
    if (toShow) screen.commands.resume(onlineSave(visit, toShow));
  }, [toShow]);

  // A browser that has a seat here has no use for a pass.
  useLayoutEffect(() => {
    if (table?.me != null && readPass(code)) forgetPass(code);
  });

  const hasFailed = status.state === 'failed';
  const isInLobby = !toShow && table !== null && table.phase !== 'playing';
  useScreenStatus(isInLobby || pass ? 'lobby' : hasFailed ? null : 'busy');

  if (pass) return <TakeSeat visit={visit} pass={pass} />;
  if (toShow) return <LoadingScreen />;
  if (isInLobby) return <Lobby client={client} table={table} {...screen} />;
  return (
    <OnlineSheet class="reaching" title={onlineText().menuTitle} onClose={screen.commands.menu}>
      <LineNote client={client} />
      {!hasFailed && <progress aria-label={onlineText().line.connecting} />}
      {hasFailed && status.cause === 'no-table' && <Correction code={code} {...screen} />}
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
      {server && <Correction code={code} {...screen} />}
    </OnlineSheet>
  );
}
