import { onlineText } from '../../../generated/text/online.ts';
import { isInLesson } from '../../app/online/experience.ts';
import type { OnlineTable } from '../../app/online/online-table.ts';
import { describeTableRefusal } from '../../app/online/refusal.ts';
import { onlineServer } from '../../online/server-address.ts';
import { readPass } from '../../storage/seat-keys.ts';
import { useWatch } from '../../ui/hooks.ts';
import { useStorage } from '../../ui/storage.ts';
import { LazyLesson } from '../learn/offer.tsx';
import type { ScreenProps } from '../open-screen.tsx';
import { TableSheet } from '../table-sheet.tsx';
import { CodeForm } from './code-form.tsx';
import { ConnectionNote } from './connection-note.tsx';
import { Lobby } from './lobby.tsx';
import { TakeSeat } from './move-seat.tsx';

// They come with the table, so that they open while the connection is down.
export * from './dialogs.tsx';

function Correction({ code, commands }: ScreenProps & { code: string }) {
  return <CodeForm label={onlineText().lobby.code} initial={code} onCode={commands.correctCode} />;
}

function OpenTableScreen({ online, isInLobby, ...screen }: ScreenProps & { online: OnlineTable; isInLobby: boolean }) {
  const storage = useStorage();
  const { client, code } = online;
  const [table, status] = [useWatch(client.table), useWatch(client.status)];
  useWatch(storage.changes);
  useWatch(online.navigation);
  const pass = table?.me === null ? readPass(storage, code) : undefined;

  if (pass) return <TakeSeat online={online} pass={pass} />;
  if (table && isInLesson(online)) return <LazyLesson online={online} table={table} />;
  if (isInLobby && table) return <Lobby client={client} table={table} {...screen} />;
  return (
    <TableSheet class="reaching" offersLanguage title={onlineText().menuTitle} onClose={screen.commands.menu}>
      <ConnectionNote client={client} />
      {status.state !== 'failed' && <progress aria-label={onlineText().line.connecting} />}
      {status.state === 'failed' && status.cause === 'no-table' && <Correction code={code} {...screen} />}
    </TableSheet>
  );
}

interface OnlineScreenProps extends ScreenProps {
  readonly code: string;
  /** Null if the code is none, or there is no server. */
  readonly online: OnlineTable | null;
  readonly isInLobby: boolean;
}

/** An online table with no match to show: its lobby, or why it cannot be reached. */
export function OnlineScreen({ code, online, isInLobby, ...screen }: OnlineScreenProps) {
  if (online) return <OpenTableScreen online={online} isInLobby={isInLobby} {...screen} />;
  const hasServer = onlineServer() !== null;
  return (
    <TableSheet class="reaching" offersLanguage title={onlineText().menuTitle} onClose={screen.commands.menu}>
      <p role="alert">{describeTableRefusal(hasServer ? 'bad-code' : 'no-server')}</p>
      {hasServer && <Correction code={code} {...screen} />}
    </TableSheet>
  );
}
