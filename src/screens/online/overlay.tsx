import './overlay.css';
import './online.css';
import type { ComponentProps } from 'preact';
import { useState } from 'preact/hooks';
import { onlineText } from '../../../generated/text/online.ts';
import { request } from '../../app/online/refusal.ts';
import type { Invitations } from '../../browser/invitations.ts';
import type { TableStatus } from '../../charts/status.ts';
import { itemAt } from '../../core/lists.ts';
import type { TableClient } from '../../online/client.ts';
import { IDLE_MS, type TableSeat, type TableState } from '../../protocol/table.ts';
import { Button } from '../../ui/button.tsx';
import { useWatch } from '../../ui/hooks.ts';
import { Icon } from '../../ui/picture.tsx';
import type { Profile } from '../../ui/profiles.ts';
import { Tools } from '../table/tools.tsx';
import { ConnectionNote } from './connection-note.tsx';
import { useCountdown } from './countdown.ts';
import { mayHost } from './people.ts';
import { ReactionBubbles, ReactionPicker } from './reactions.tsx';
import { AbsenceSign, ClockSign } from './seat-signs.tsx';

interface OverlayProps extends Pick<ComponentProps<typeof Tools>, 'layout' | 'onHint'> {
  readonly client: TableClient;
  readonly status: TableStatus;
  readonly profiles: readonly Profile[];
  readonly invitations: Invitations;
}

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

/** What an online table has over a local one: who is away, the clock, reactions and the state of the line. */
export function OnlineOverlay({ client, status, layout, profiles, invitations, onHint }: OverlayProps) {
  const text = onlineText();
  const [table, match, line] = [useWatch(client.table), useWatch(client.match), useWatch(client.status)];
  const mayChat = !useWatch(invitations.isChatDisabled);
  const [isPicking, setPicking] = useState(false);

  // After the match, the table's seats may already be arranged for the next.
  const seats = table?.phase === 'playing' && table.seats.length === profiles.length ? table.seats : [];
  const own = match?.mine[0];
  const { toAct } = status.shown.view;
  const isTurn = toAct !== null && ['input', 'thinking', 'submitting'].includes(status.activity);
  const clock = isTurn && table?.clock;

  function delayNote() {
    if (table?.isBotStuck) {
      return (
        <p class="line-note" role="alert">
          {text.botStuck}
        </p>
      );
    }
    const seat = isTurn && seats[toAct];
    return table && seat && <IdleOffer client={client} table={table} seat={seat} name={itemAt(profiles, toAct).name} />;
  }

  function banner() {
    if (line.state !== 'online') return <ConnectionNote client={client} />;
    if (status.activity === 'submitting') return <p class="line-note sending">{text.sending}</p>;
    if (own === undefined || !seats[own]?.standIn) return delayNote();
    return (
      <div class="line-note">
        <p role="alert">{text.botPlaysForYou}</p>
        <Button class="button primary" action="take-back-seat" onPress={() => request(client.back())}>
          {text.back}
        </Button>
      </div>
    );
  }

  const signs = (
    <>
      {toAct !== null &&
        seats.map((holder, seat) => (
          <AbsenceSign key={seat} layout={layout} seat={seat} holder={holder} name={itemAt(profiles, seat).name} />
        ))}
      {clock && !seats[toAct]?.isAway && <ClockSign layout={layout} seat={toAct} clock={clock} isOwn={toAct === own} />}
      {mayChat && <ReactionBubbles client={client} layout={layout} profiles={profiles} own={own} />}
    </>
  );
  // A stage has nothing to press, and its own words for the state of the line.
  if (client.requests.role === 'stage') return signs;

  return (
    <>
      {signs}
      <Tools layout={layout} onHint={onHint} hasHints={own !== undefined && table?.options.hints === true}>
        {own === undefined && toAct !== null && <p class="line-note watching">{text.watching}</p>}
        {mayChat && own !== undefined && (
          <Button class="round" action="react" label={text.react} onPress={() => setPicking(!isPicking)} repeats>
            <Icon name={isPicking ? 'close' : 'smile'} />
          </Button>
        )}
      </Tools>
      {isPicking && own !== undefined && (
        <ReactionPicker
          client={client}
          face={itemAt(profiles, own).face}
          layout={layout}
          onSent={() => setPicking(false)}
        />
      )}
      <div class="online-banner any-time" style={{ top: `${layout.tools.y + layout.tools.height + 4}px` }}>
        {banner()}
      </div>
    </>
  );
}
