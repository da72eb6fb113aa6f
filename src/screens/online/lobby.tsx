import './lobby.css';
import { useState } from 'preact/hooks';
import { cupText } from '../../../generated/text/cup.ts';
import { onlineText } from '../../../generated/text/online.ts';
import { cupPointsOf } from '../../app/online/cup-stake.ts';
import { hasFreeSeat, hasSeatForBot } from '../../app/online/free-seat.ts';
import { request } from '../../app/online/refusal.ts';
import { isPersonFace } from '../../core/characters.ts';
import { MIN_PLAYERS } from '../../core/checks.ts';
import { itemAt } from '../../core/lists.ts';
import { PAGES } from '../../games/pages.ts';
import type { TableClient } from '../../online/client.ts';
import type { TableState } from '../../protocol/table.ts';
import { Button } from '../../ui/button.tsx';
import { usePanels } from '../../ui/panels.ts';
import { useStorage } from '../../ui/storage.ts';
import { nextMatchOf, sitsOutLine, starterName } from '../cup/words.ts';
import { LobbyHouseRules } from '../house-rules/online.tsx';
import { LessonOffer } from '../learn/offer.tsx';
import type { ScreenProps } from '../open-screen.tsx';
import { type Sitter, TableSheet } from '../table-sheet.tsx';
import { ConnectionNote } from './connection-note.tsx';
import { useCountdown } from './countdown.ts';
import { AddBot, KeptOut } from './host-controls.tsx';
import { Invitation } from './invitation.tsx';
import { leaveTable } from './leave-table.ts';
import { OptionsRow } from './options-row.tsx';
import {
  mayArrange,
  mayHost,
  mayRematch,
  maySit,
  obstacleAt,
  ownSeat,
  suggestedPerson,
  tableProfiles,
} from './people.ts';
import { PersonForm } from './person-form.tsx';
import { SeatList } from './seat-list.tsx';

interface TableProps {
  readonly client: TableClient;
  readonly table: TableState;
}

/** Those who have sat down, and a chair or two while there is room for more. */
function sittersAt(table: TableState): Sitter[] {
  const profiles = tableProfiles(table);
  const seated = table.seats.map(({ id, isVacant, isAway }, index): Sitter => {
    const expression = isAway ? 'thinking' : id === table.me ? 'glad' : 'calm';
    return isVacant ? {} : { face: itemAt(profiles, index).face, expression };
  });
  if (table.kind === 'fixed' || !hasFreeSeat(table)) return seated;
  return seated.length > 1 ? [...seated, {}] : [{}, ...seated, {}];
}

/** What happens next: the one button that this person has, or else whom the table is waiting for. */
function NextStep({ client, table }: TableProps) {
  const text = onlineText().lobby;
  const { cup } = table;
  const [startsIn, botsIn] = [useCountdown(table.startsAt), useCountdown(table.offersBotsAt)];
  const button = (action: string, label: string, ask: () => Promise<string | null>, disabled = false) => (
    <Button class="button primary" action={action} onPress={() => request(ask())} disabled={disabled} leads>
      {label}
    </Button>
  );
  const note = (line: string) => <p role="status">{line}</p>;

  if ((table.phase === 'over' && mayRematch(table)) || ownSeat(table)?.isUndecided)
    return button('rematch', text.again, () => client.rematch(table.game));
  if (startsIn !== null) return note(text.startsIn({ seconds: startsIn }));
  if (table.me === null && table.phase === 'lobby') return note(text[obstacleAt(table) ?? 'mayWatch']);
  if (table.kind === 'public')
    return botsIn === 0 ? button('accept-bots', text.acceptBots, client.acceptBots) : note(text.looking);
  if (table.kind === 'fixed' && hasFreeSeat(table)) return note(text.waitingForSeats);
  if (!mayHost(table)) return note(text.waitingFor({ host: starterName(table) ?? text.host }));
  const isAlone = table.seats.length < MIN_PLAYERS;
  return (
    <>
      {isAlone && note(text.needsCompany)}
      {table.me === table.deputy && note(text.deputy)}
      {button('start', cup?.results.length ? cupText().start(nextMatchOf(cup)) : text.start, client.start, isAlone)}
    </>
  );
}

export function Lobby({ client, table, commands, services: { invitations } }: TableProps & ScreenProps) {
  const storage = useStorage();
  const { openPanel } = usePanels();
  const text = onlineText().lobby;
  const [isEditing, setEditing] = useState(false);
  const { game, kind, phase } = table;
  const watchers = table.watchers - Number(table.me === null);
  const me = ownSeat(table);
  const isArranging = mayArrange(table);
  const isJoining = maySit(table);
  const sitsOut = table.cup && sitsOutLine(table.cup);
  const mayEdit = kind !== 'public' && phase === 'lobby';

  const hasStake = (table.cup ? cupPointsOf(table, table.me) : (me?.wins ?? 0)) > 0;
  const leave = () => (hasStake ? openPanel('leaveTable') : leaveTable(client, commands));

  return (
    <TableSheet
      class={`lobby lobby-${kind} ${isJoining ? 'joining' : ''} ${mayHost(table) ? 'hosting' : ''}`}
      game={game}
      title={PAGES[game].about().title}
      sitters={sittersAt(table)}
      offersLanguage
      closeLabel={text.leave}
      onClose={leave}
      footer={
        <>
          <ConnectionNote client={client} />
          <OptionsRow table={table} />
          <LessonOffer client={client} table={table} />
          <NextStep client={client} table={table} />
        </>
      }
    >
      {kind !== 'public' && <Invitation table={table} invitations={invitations} />}
      <div class="company">
        {table.isCalledOff && <p role="status">{table.isCutShort ? text.cutShort : text.calledOff}</p>}
        {isJoining && (
          <PersonForm
            table={table}
            initial={() => suggestedPerson(storage, table)}
            action="join"
            onSubmit={client.sit}
          />
        )}
        {me && isEditing && (
          <PersonForm
            table={table}
            initial={() => ({ name: me.name, face: isPersonFace(me.face) ? me.face : suggestedPerson(storage).face })}
            action="done"
            onSubmit={client.rename}
            onDone={() => setEditing(false)}
          />
        )}
        <SeatList client={client} table={table} onEdit={mayEdit ? () => setEditing(!isEditing) : undefined} />
        {sitsOut && <p class="aside">{sitsOut}</p>}
        {isArranging && <KeptOut client={client} table={table} />}
        {isArranging && hasSeatForBot(table) && <AddBot client={client} />}
        <LobbyHouseRules table={table} />
        {watchers > 0 && <p class="aside">{text.watchers({ count: watchers })}</p>}
      </div>
    </TableSheet>
  );
}
