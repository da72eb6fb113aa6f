import './line-note.css';
import './overlay.css';
import { handText } from '../../../generated/text/hand.ts';
import { onlineText } from '../../../generated/text/online.ts';
import { request } from '../../app/online/refusal.ts';
import type { TableStatus } from '../../charts/status.ts';
import { itemAt } from '../../core/lists.ts';
import type { TableClient } from '../../online/client.ts';
import { IDLE_MS, type TableSeat, type TableState } from '../../protocol/table.ts';
import { Button } from '../../ui/button.tsx';
import { Character } from '../../ui/character.tsx';
import { useWatch } from '../../ui/hooks.ts';
import { usePanelCount } from '../../ui/panels.ts';
import type { Profile } from '../../ui/profiles.ts';
import { ConnectionNote } from './connection-note.tsx';
import { useCountdown } from './countdown.ts';
import { mayEndMatch, mayHost } from './people.ts';

interface IdleOfferProps {
  readonly client: TableClient;
  readonly table: TableState;
  readonly seat: TableSeat;
  readonly name: string;
}

/** Without a clock, the host may hand a seat that keeps the table waiting to a bot, and anyone may the host's. */
function IdleOffer({ client, table, seat, name }: IdleOfferProps) {
  const text = onlineText();
  const { kind, me, host, clock, turnStartsAt } = table;
  const isAllowed = kind === 'friends' && me !== null && me !== seat.id && (mayHost(table) || seat.id === host);
  const dueIn = useCountdown(isAllowed && !clock && turnStartsAt !== null ? turnStartsAt + IDLE_MS : null);
  if (dueIn !== 0) return null;
  return (
    <div class="line-note">
      <p role="status">{text.idle({ name })}</p>
      <Button action="give-to-bot" onPress={() => request(client.giveToBot(seat.id))}>
        {text.giveToBot}
      </Button>
    </div>
  );
}

/** By seat of the match. After it, the table's seats may already be arranged for the next. */
export const seatsInPlay = (table: TableState | null, profiles: readonly Profile[]) =>
  table?.phase === 'playing' && table.seats.length === profiles.length ? table.seats : [];

/** Whose move the table waits for, once all before it has been shown. */
export const awaitedSeat = ({ activity, shown }: TableStatus) =>
  ['input', 'thinking', 'submitting'].includes(activity) ? shown.view.toAct : null;

interface DelayNoteProps {
  readonly client: TableClient;
  readonly status: TableStatus;
  readonly profiles: readonly Profile[];
}

/** What holds the match up, if anything does, and what this person can do about it. */
export function DelayNote({ client, status, profiles }: DelayNoteProps) {
  const text = onlineText();
  const [table, line, onStage] = [useWatch(client.table), useWatch(client.status), useWatch(client.onStage)];
  const [seats, own, toAct] = [seatsInPlay(table, profiles), status.shown.view.seat, awaitedSeat(status)];
  if (line.state !== 'online') return <ConnectionNote client={client} />;
  if (!table) return null;
  if (status.activity === 'submitting' && !onStage) return <p class="line-note sending">{text.sending}</p>;
  if (own !== null && seats[own]?.standIn) {
    return (
      <div class="line-note">
        <p role="alert">{text.botPlaysForYou}</p>
        <Button class="button primary" action="take-back-seat" onPress={() => request(client.back())}>
          {text.back}
        </Button>
      </div>
    );
  }
  if (onStage) return null;
  if (table.isBotStuck) {
    return (
      <p class="line-note" role="alert">
        {text.botStuck}
      </p>
    );
  }
  const seat = toAct !== null && seats[toAct];
  return seat ? <IdleOffer client={client} table={table} seat={seat} name={itemAt(profiles, toAct).name} /> : null;
}

/** Lies over the table for as long as the host has paused it. */
export function PausedNote({ client, table }: { client: TableClient; table: TableState }) {
  const text = handText().pause;
  const hasDialog = usePanelCount() > 0;
  return (
    <div class="table-paused any-time">
      <Character face="koala" expression="relieved" />
      <div role="alert">
        <h2>{text.title}</h2>
        <p>{mayEndMatch(table) ? text.forHost : text.forOthers}</p>
      </div>
      {mayEndMatch(table) && !hasDialog && (
        <Button class="button primary" action="resume-table" onPress={() => request(client.pause(false))} leads>
          {text.resume}
        </Button>
      )}
    </div>
  );
}
