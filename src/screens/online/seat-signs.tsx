import { onlineText } from '../../../generated/text/online.ts';
import { itemAt } from '../../core/lists.ts';
import type { Seat } from '../../core/rules.ts';
import type { TableSeat, TurnClock } from '../../protocol/table.ts';
import type { TableLayout } from '../../scene/layout.ts';
import { boxStyle } from '../../ui/control.tsx';
import { plain } from '../../ui/name-text.ts';
import { useCountdown } from './countdown.ts';

/** From here on the clock is red, and its player's screen reader is told once. */
const URGENT_SECONDS = 10;

interface SignProps {
  readonly layout: TableLayout;
  readonly seat: Seat;
}

/** On the middle of the plate's upper edge. */
export function signStyle({ layout, seat }: SignProps) {
  const { plate } = itemAt(layout.seats, seat);
  return { left: `${plate.x + plate.width / 2}px`, top: `${plate.y}px` };
}

export function AbsenceSign({ holder, name, ...place }: SignProps & { holder: TableSeat; name: string }) {
  const text = onlineText();
  if (!holder.isAway && !holder.standIn) return null;
  return (
    <p class="seat-sign absent" style={signStyle(place)} data-absent={holder.standIn ? 'bot' : 'away'} role="status">
      <span aria-hidden="true">{holder.standIn ? text.botPlays : text.away}</span>
      <span class="spoken">{plain(holder.standIn ? text.botPlaysFor({ name }) : text.isAway({ name }))}</span>
    </p>
  );
}

export function ClockSign({ clock, isOwn, ...place }: SignProps & { clock: TurnClock; isOwn: boolean }) {
  const whole = Math.round((clock.endsAt - clock.startsAt) / 1000);
  const seconds = Math.min(whole, useCountdown(clock.endsAt) ?? whole);
  const isUrgent = seconds <= Math.min(URGENT_SECONDS, whole / 2);
  const { timeLeft } = onlineText();
  const dial = place.layout.seatless?.clock;
  const style = dial ? { ...boxStyle(dial), fontSize: `${dial.height * 0.42}px` } : signStyle(place);
  return (
    <p class={`${dial ? 'clock-dial' : 'seat-sign'} clock ${isUrgent ? 'urgent' : ''}`} style={style}>
      <span role="timer" aria-label={timeLeft({ seconds })}>
        <i style={{ '--left': `${(100 * seconds) / whole}%` }} />
        {seconds}
      </span>
      {isOwn && isUrgent && (
        <span class="spoken" role="alert">
          {timeLeft({ seconds: Math.min(URGENT_SECONDS, Math.floor(whole / 2)) })}
        </span>
      )}
    </p>
  );
}
