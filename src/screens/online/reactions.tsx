import { useEffect, useState } from 'preact/hooks';
import { onlineText } from '../../../generated/text/online.ts';
import type { Expression } from '../../art/cast/expressions.ts';
import { clamp } from '../../art/maths.ts';
import type { CharacterId } from '../../core/characters.ts';
import { itemAt } from '../../core/lists.ts';
import type { Seat } from '../../core/rules.ts';
import type { TableClient } from '../../online/client.ts';
import { REACTIONS, type Reaction } from '../../protocol/table.ts';
import type { TableLayout } from '../../scene/layout.ts';
import { Button } from '../../ui/button.tsx';
import { Head } from '../../ui/character.tsx';
import { plain } from '../../ui/name-text.ts';
import type { Profile } from '../../ui/profiles.ts';
import { useSettings, useStorage } from '../../ui/storage.ts';

const SHOWN_MS = 2600;
/** Half the width of the widest bubble, in the layout's units. */
const BUBBLE_REACH = 70;

const EXPRESSIONS: Readonly<Record<Reaction, Expression>> = {
  clap: 'cheering',
  laugh: 'gloating',
  wow: 'caught',
  think: 'suspicious',
  oops: 'worried',
  thanks: 'glad',
};

interface PickerProps {
  readonly face: CharacterId;
  readonly layout: TableLayout;
  readonly onPick: (reaction: Reaction) => void;
}

export function ReactionPicker({ face, layout: { tools }, onPick }: PickerProps) {
  const storage = useStorage();
  const text = onlineText();
  const { reactions } = useSettings();
  const place = { top: `${tools.y + tools.height + 6}px`, right: `calc(100% - ${tools.x + tools.width}px)` };
  return (
    <div class="reaction-picker any-time" style={place}>
      {REACTIONS.map((reaction) => (
        <Button key={reaction} action={`react-${reaction}`} onPress={() => onPick(reaction)}>
          <Head face={face} expression={EXPRESSIONS[reaction]} />
          {text.reactions[reaction]}
        </Button>
      ))}
      <label class="field">
        {text.muteReactions}
        <input
          type="checkbox"
          checked={!reactions}
          onChange={() => storage.settings.change({ reactions: !reactions })}
        />
      </label>
    </div>
  );
}

interface BubblesProps {
  readonly client: TableClient;
  readonly layout: TableLayout;
  readonly profiles: readonly Profile[];
  readonly own: Seat | undefined;
}

/** Each seat's latest reaction, for a moment, over its head. */
export function ReactionBubbles({ client, layout, profiles, own }: BubblesProps) {
  const [said, setSaid] = useState<readonly { seat: Seat; reaction: Reaction; at: number }[]>([]);
  const { reactions } = useSettings();
  useEffect(
    () =>
      client.onReaction(({ seat, reaction }) => {
        const latest = { seat, reaction, at: Date.now() };
        setSaid((all) => [...all.filter((other) => other.seat !== seat), latest]);
        setTimeout(() => setSaid((all) => all.filter((other) => other !== latest)), SHOWN_MS);
      }),
    [client],
  );
  const shown = said.filter(({ seat }) => seat < profiles.length && (reactions || seat === own));
  const reach = BUBBLE_REACH * layout.unit;
  return (
    <div aria-live="polite">
      {shown.map(({ seat, reaction, at }) => {
        const [{ head }, { name, face }] = [itemAt(layout.seats, seat), itemAt(profiles, seat)];
        const left = clamp(head.x + head.width / 2, reach, innerWidth - reach);
        return (
          <p key={`${seat} ${at}`} class="reaction" style={{ left: `${left}px`, top: `${head.y}px` }}>
            <Head face={face} expression={EXPRESSIONS[reaction]} />
            <span class="spoken">{plain(name)}: </span>
            {onlineText().reactions[reaction]}
          </p>
        );
      })}
    </div>
  );
}
