import type { ComponentChildren } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { cupText } from '../../../generated/text/cup.ts';
import { handText } from '../../../generated/text/hand.ts';
import { onlineText } from '../../../generated/text/online.ts';
import { commonText } from '../../../generated/text/page.ts';
import { setupText } from '../../../generated/text/screens.ts';
import type { Commands } from '../../app/commands.ts';
import { cupPointsOf } from '../../app/online/cup-stake.ts';
import type { OnlineTable } from '../../app/online/online-table.ts';
import { request } from '../../app/online/refusal.ts';
import { store } from '../../core/store.ts';
import type { TableState } from '../../protocol/table.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { useWatch } from '../../ui/hooks.ts';
import { usePanels } from '../../ui/panels.ts';
import { useStorage } from '../../ui/storage.ts';
import { TableOptions } from './host-controls.tsx';
import { leaveTable } from './leave-table.ts';
import { OfferSeat } from './move-seat.tsx';
import { OptionsSummary } from './options-row.tsx';
import { mayArrange, mayEndMatch, maySit, ownSeat, suggestedPerson } from './people.ts';
import { PersonForm } from './person-form.tsx';

interface DialogProps {
  readonly online: OnlineTable | null;
}

const NO_TABLE = store<TableState | null>(null);

/** The table that a dialog is about. The dialog closes if it no longer applies there, as after a reload. */
function useTable(online: OnlineTable | null, applies: (table: TableState) => boolean) {
  const { closePanel } = usePanels();
  const table = useWatch(online?.client.table ?? NO_TABLE);
  const isWanted = online !== null && table !== null && applies(table);
  useLayoutEffect(() => {
    if (!isWanted) closePanel();
  }, [isWanted]);
  return isWanted ? { online, table } : null;
}

interface QuestionProps {
  readonly title: string;
  readonly action: string;
  readonly onYes: () => void;
  readonly children: ComponentChildren;
}

function Question({ title, action, onYes, children }: QuestionProps) {
  const { closePanel } = usePanels();
  return (
    <Dialog title={title}>
      <p>{children}</p>
      <div class="choices">
        <Button action={action} onPress={onYes}>
          {title}
        </Button>
        <Button class="button primary" action="stay" onPress={closePanel} leads>
          {commonText().back}
        </Button>
      </div>
    </Dialog>
  );
}

export function LeaveTableDialog({ online, commands }: DialogProps & { commands: Commands }) {
  const text = onlineText().lobby;
  const at = useTable(online, ({ me }) => me !== null);
  return (
    at && (
      <Question title={text.leave} action="leave-table" onYes={() => leaveTable(at.online.client, commands)}>
        {at.table.cup
          ? cupText().leaveWarning({ count: cupPointsOf(at.table, at.table.me) })
          : text.leaveWarning({ wins: ownSeat(at.table)?.wins ?? 0 })}
      </Question>
    )
  );
}

export function EndMatchDialog({ online }: DialogProps) {
  const text = onlineText().pause;
  const at = useTable(online, mayEndMatch);
  return (
    at && (
      <Question title={text.endMatch} action="confirm-end-match" onYes={() => request(at.online.client.endMatch())}>
        {text.endWarning}
      </Question>
    )
  );
}

/** What the lobby folds away. Only the host can change the table's options. */
export function TableOptionsDialog({ online }: DialogProps) {
  const { openPanel } = usePanels();
  const at = useTable(online, ({ me, phase }) => me !== null && phase !== 'playing');
  return (
    at && (
      <Dialog title={setupText().options} class={`theme-${at.table.game}`} host="owl">
        {mayArrange(at.table) ? (
          <TableOptions client={at.online.client} table={at.table} />
        ) : (
          <OptionsSummary table={at.table} />
        )}
        <Button class="button quiet" action="move-seat" onPress={() => openPanel('moveSeat')}>
          {onlineText().moving.title}
        </Button>
      </Dialog>
    )
  );
}

/** A latecomer's way to a place, over the match that they are watching. */
export function JoinCupDialog({ online }: DialogProps) {
  const [storage, text] = [useStorage(), cupText()];
  const at = useTable(online, maySit);
  return (
    at && (
      <Dialog title={text.join} class={`theme-${at.table.game}`} host="owl">
        <PersonForm
          table={at.table}
          initial={() => suggestedPerson(storage, at.table)}
          action="join"
          onSubmit={at.online.client.sit}
        />
        <p class="aside">{text.joinNote}</p>
      </Dialog>
    )
  );
}

export function MoveSeatDialog({ online }: DialogProps) {
  const at = useTable(online, ({ me }) => me !== null);
  return (
    at && (
      <Dialog title={onlineText().moving.title}>
        <OfferSeat online={at.online} />
      </Dialog>
    )
  );
}

/** What changes the table at once, and so closes its menu: this device's layout, and the host's pause. */
function Switches({ online: { client, layout }, table }: { online: OnlineTable; table: TableState }) {
  const { closePanel } = usePanels();
  const text = handText();
  const isHand = useWatch(layout) === 'hand';
  const closing = (act: () => unknown) => () => {
    act();
    closePanel();
  };
  const maySwitch = table.hasStage && table.seats.some(({ id }) => id === table.me);
  if (!maySwitch && !mayEndMatch(table)) return null;
  return (
    <div class="row">
      {maySwitch && (
        <Button action="switch-layout" onPress={closing(() => layout.choose(isHand ? 'table' : 'hand'))}>
          {isHand ? text.showTable : text.showHand}
        </Button>
      )}
      {mayEndMatch(table) && (
        <Button
          action={table.isPaused ? 'resume-table' : 'pause-table'}
          onPress={closing(() => request(client.pause(!table.isPaused)))}
        >
          {table.isPaused ? text.pause.resume : text.pause.pause}
        </Button>
      )}
    </div>
  );
}

/** The end of the pause dialog at an online table. `children` share the row of its way out. */
export function OnlinePause({
  online,
  commands,
  children,
}: {
  online: OnlineTable;
  commands: Commands;
  children: ComponentChildren;
}) {
  const { openPanel } = usePanels();
  const { client } = online;
  const { pause: text, moving, lobby } = onlineText();
  const table = useWatch(client.table);
  if (!table) return null;
  const isSeated = table.me !== null;
  return (
    <>
      {isSeated && <Switches online={online} table={table} />}
      {isSeated && (
        <div class="row">
          <Button class="button quiet" action="move-seat" onPress={() => openPanel('moveSeat')}>
            {moving.title}
          </Button>
          {mayEndMatch(table) && (
            <Button class="button quiet" action="end-match" onPress={() => openPanel('endMatch')}>
              {text.endMatch}
            </Button>
          )}
        </div>
      )}
      <div class="row">
        {children}
        <Button class="button quiet" action="menu" onPress={() => leaveTable(client, commands)}>
          {isSeated ? lobby.leave : text.stopWatching}
        </Button>
      </div>
      <p class="aside">{isSeated ? text.leaveNote : moving.advice}</p>
    </>
  );
}
