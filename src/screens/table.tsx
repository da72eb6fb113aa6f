import '../ui/styles/table.css';
import type { TargetedMouseEvent } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Sitting } from '../app/sitting.ts';
import type { House } from '../app/venue.ts';
import { itemAt } from '../core/lists.ts';
import type { TableStatus } from '../flow/status.ts';
import { audio } from '../platform/audio.ts';
import type { TableLayout } from '../stage/layout.ts';
import { tableText } from '../text/table.ts';
import { boxStyle, Control } from '../ui/control.tsx';
import { type Guest, guestsOf } from '../ui/guests.ts';
import { renderingNow, useWatch } from '../ui/hooks.ts';
import { offerFocus } from '../ui/keyboard.ts';
import { openPanel } from '../ui/panels.ts';
import { Icon, Picture } from '../ui/picture.tsx';
import { Tip } from '../ui/tip.tsx';
import { hideTip } from '../ui/tips.ts';

/** Enough for a screen reader to catch up after the bots have played at once. */
const EVENTS_ANNOUNCED = 24;

function Curtain({ guest, layout, onLift }: { guest: Guest; layout: TableLayout; onLift: () => void }) {
  const text = tableText();
  useLayoutEffect(() => audio.play('curtain'), []);
  return (
    <div class="curtain" style={boxStyle(layout.desk)}>
      <Picture name={guest.face} class="medallion" />
      <p>
        <b>{text.passTo(guest.name)}</b>
        <span>{text.curtainNote}</span>
      </p>
      <Control class="button primary" label={text.lift(guest.name)} action="continue" onPress={onLift}>
        <span class="clipped">{text.lift(guest.name)}</span>
      </Control>
    </div>
  );
}

function Tools({ layout }: { layout: TableLayout }) {
  const text = tableText();
  return (
    <div class="tools any-time" style={boxStyle(layout.tools)}>
      <button
        type="button"
        class="round"
        data-action="log"
        data-key="L"
        aria-keyshortcuts="L"
        aria-label={text.log}
        onClick={() => openPanel('log')}
      >
        <Icon name="log" />
      </button>
      <button
        type="button"
        class="round"
        data-action="pause"
        data-key="Escape"
        aria-keyshortcuts="Escape"
        aria-label={text.pause}
        onClick={() => openPanel('pause')}
      >
        <Icon name="pause" />
      </button>
    </div>
  );
}

/** Controls that show only to the keyboard, and what they make a screen reader say. */
function Assistance({ sitting, status, guests }: { sitting: Sitting; status: TableStatus; guests: readonly Guest[] }) {
  const text = tableText();
  // A reading holds its reader's secrets, so it is shown only for as long as the table that it describes.
  const [reading, setReading] = useState<{ of: unknown; count: number } | null>(null);
  const read = () => setReading({ of: status.shown, count: (reading?.count ?? 0) + 1 });
  return (
    <div class="assistance any-time">
      <button type="button" class="button" data-action="read-table" data-key="I" aria-keyshortcuts="I" onClick={read}>
        {text.readTable}
      </button>
      <button
        type="button"
        class="button"
        data-action="skip"
        data-key="S"
        aria-keyshortcuts="S"
        onClick={() => sitting.send({ type: 'SKIP' })}
      >
        {text.skip}
      </button>
      <div class="spoken" aria-live="assertive">
        {reading?.of === status.shown && (
          <p key={reading.count}>{sitting.kit.read(status.shown, guests).join(text.stop)}</p>
        )}
      </div>
    </div>
  );
}

/** Puts the focus on what the table is waiting for, unless it is there already. */
function focusOffer(): void {
  if (document.activeElement?.matches('[data-move], [data-action="continue"], dialog *')) return;
  offerFocus(document.querySelector('.table [data-action="continue"], .table [data-move]'));
}

export function TableScreen({ sitting, status, house }: { sitting: Sitting; status: TableStatus; house: House }) {
  const { kit, send } = sitting;
  const { shown, activity, moveCount } = status;
  const layout = kit.layOut(useWatch(house.frame), shown);
  const guests = guestsOf(sitting.save().record.seats);
  const firstAnnounced = Math.max(0, shown.log.length - EVENTS_ANNOUNCED);
  const lines = shown.log.slice(firstAnnounced).map((event) => kit.describe(event, guests));
  const proceed = () => renderingNow(() => send({ type: 'CONTINUE' }));
  const isWaiting = activity === 'input' || activity === 'curtain' || activity === 'waiting';

  // An explanation may be stale after a move, or another's secret.
  useLayoutEffect(hideTip, [moveCount, shown.view.seat]);
  // Each new wait moves the focus.
  useLayoutEffect(() => void (isWaiting && focusOffer()), [activity, moveCount]);

  // Caught on the way down, so that the tap which ends an animation cannot also press what then appears beneath it.
  function skipOnTap(event: TargetedMouseEvent<HTMLElement>): void {
    const isOwnControl = event.target instanceof Element && event.target.closest('.any-time') !== null;
    if (isWaiting || isOwnControl || event.detail === 0) return;
    event.stopPropagation();
    send({ type: 'SKIP' });
  }

  return (
    <div
      class={`table ${layout.mode} theme-${shown.view.game} is-${activity}`}
      style={{ fontSize: `${16 * layout.unit}px` }}
      onClickCapture={skipOnTap}
    >
      <kit.Hud
        status={status}
        layout={layout}
        guests={guests}
        news={lines.findLast((line) => line !== null) ?? ''}
        play={(...moves) => renderingNow(() => send({ type: 'MOVE', moves, moveCount }))}
        proceed={proceed}
        hurry={() => {
          send({ type: 'HURRY' });
          send({ type: 'SKIP' });
        }}
      />
      {activity === 'curtain' && (
        <Curtain key={shown.desk} guest={itemAt(guests, shown.desk)} layout={layout} onLift={proceed} />
      )}
      <Tools layout={layout} />
      <Assistance sitting={sitting} status={status} guests={guests} />
      <div class="spoken" role="log" aria-label={tableText().log}>
        {lines.map((line, index) => line && <p key={firstAnnounced + index}>{line}</p>)}
      </div>
      <Tip />
    </div>
  );
}
