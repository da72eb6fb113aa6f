import './online.css';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Commands } from '../../app/commands.ts';
import { request } from '../../app/online/refusal.ts';
import { currentVisit, type Visit } from '../../app/online/visit.ts';
import { store } from '../../core/store.ts';
import type { TableState } from '../../protocol/table.ts';
import { commonText } from '../../text/en/common.ts';
import { onlineText } from '../../text/en/online.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { useWatch } from '../../ui/hooks.ts';
import { closePanel, openPanel } from '../../ui/panels.ts';
import { leaveTable } from './leave-table.ts';
import { OfferSeat } from './move-seat.tsx';
import { mayEndMatch, ownSeat } from './people.ts';

const NO_TABLE = store<TableState | null>(null);

/** The table that a dialog is about. The dialog closes if it no longer applies there, as after a reload. */
function useTable(applies: (table: TableState) => boolean): { visit: Visit; table: TableState } | null {
  const visit = currentVisit();
  const table = useWatch(visit?.client.table ?? NO_TABLE);
  const isWanted = visit !== null && table !== null && applies(table);
  useLayoutEffect(() => {
    if (!isWanted) closePanel();
  }, [isWanted]);
  return isWanted ? { visit, table } : null;
}

interface QuestionProps {
  readonly title: string;
  readonly action: string;
  readonly onYes: () => void;
  readonly children: ComponentChildren;
}

function Question({ title, action, onYes, children }: QuestionProps) {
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

export function LeaveTableDialog({ commands }: { commands: Commands }) {
  const text = onlineText().lobby;
  const at = useTable(({ me }) => me !== null);
  return (
    at && (
      <Question title={text.leave} action="leave-table" onYes={() => leaveTable(at.visit.client, commands)}>
        {text.leaveWarning(ownSeat(at.table)?.wins ?? 0)}
      </Question>
    )
  );
}

export function EndMatchDialog() {
  const text = onlineText().pause;
  const at = useTable(mayEndMatch);
  return (
    at && (
      <Question title={text.endMatch} action="confirm-end-match" onYes={() => request(at.visit.client.endMatch())}>
        {text.endWarning}
      </Question>
    )
  );
}

export function MoveSeatDialog() {
  const at = useTable(({ me }) => me !== null);
  return (
    at && (
      <Dialog title={onlineText().moving.title}>
        <OfferSeat visit={at.visit} />
      </Dialog>
    )
  );
}

/** The end of the pause dialog at an online table. `children` share the row of its way out. */
export function OnlinePause({
  visit: { client },
  commands,
  children,
}: {
  visit: Visit;
  commands: Commands;
  children: ComponentChildren;
}) {
  const { pause: text, moving, lobby } = onlineText();
  const table = useWatch(client.table);
  if (!table) return null;
  const isSeated = table.me !== null;
  return (
    <>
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
