import './curtain.css';
import { useLayoutEffect } from 'preact/hooks';
import { audio } from '../../platform/audio.ts';
import type { TableLayout } from '../../stage/layout.ts';
import { tableText } from '../../text/table.ts';
import { boxStyle, Control } from '../../ui/control.tsx';
import type { Guest } from '../../ui/guests.ts';
import { Picture } from '../../ui/picture.tsx';

/** Only a sign: what keeps the secret is that the chart shows a spectator's view until the curtain is lifted. */
export function Curtain({ guest, layout, onLift }: { guest: Guest; layout: TableLayout; onLift: () => void }) {
  const text = tableText();
  useLayoutEffect(() => audio.play('curtain'), []);
  return (
    <div class="curtain" style={boxStyle(layout.desk)}>
      <Picture name={guest.face} class="medallion" />
      <p>
        <b>{text.onlyFor(guest.name)}</b>
        <span>{text.curtainNote}</span>
      </p>
      <Control class="button primary" label={text.lift(guest.name)} action="continue" onPress={onLift}>
        <span class="clipped">{text.lift(guest.name)}</span>
      </Control>
    </div>
  );
}
