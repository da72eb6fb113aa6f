import './curtain.css';
import { useLayoutEffect } from 'preact/hooks';
import { tableText } from '../../../generated/text/page.ts';
import { audio } from '../../audio/audio.ts';
import type { TableLayout } from '../../scene/layout.ts';
import { Head } from '../../ui/character.tsx';
import { boxStyle, Control } from '../../ui/control.tsx';
import { WithName } from '../../ui/name.tsx';
import type { Profile } from '../../ui/profiles.ts';

/** Only a sign: what keeps the secret is that the chart shows a spectator's view until the curtain is lifted. */
export function Curtain({ profile, layout, onLift }: { profile: Profile; layout: TableLayout; onLift: () => void }) {
  const text = tableText();
  useLayoutEffect(() => audio.play('curtain'), []);
  return (
    <div class="curtain" style={boxStyle(layout.desk)}>
      <Head face={profile.face} expression="glad" />
      <p>
        <b>{text.onlyFor({ name: profile.name })}</b>
        <span>{text.curtainNote}</span>
      </p>
      <Control class="button primary" label={text.lift({ name: profile.name })} action="continue" onPress={onLift}>
        <span class="clipped">
          <WithName profile={profile} line={(name) => text.lift({ name })} />
        </span>
      </Control>
    </div>
  );
}
