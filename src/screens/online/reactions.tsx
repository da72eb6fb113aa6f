import './reactions.css';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { onlineText } from '../../../generated/text/online.ts';
import { REACTION_EXPRESSIONS, REACTION_SHOWN_MS } from '../../app/online/act-reactions.ts';
import type { CharacterId } from '../../core/characters.ts';
import { itemAt } from '../../core/lists.ts';
import type { Seat } from '../../core/rules.ts';
import type { TableClient } from '../../online/client.ts';
import { REACTIONS, type Reaction, type TableState } from '../../protocol/table.ts';
import type { TableLayout } from '../../scene/layout.ts';
import { Button } from '../../ui/button.tsx';
import { Head } from '../../ui/character.tsx';
import { Fitted } from '../../ui/fitted.tsx';
import { useWatch } from '../../ui/hooks.ts';
import { Name } from '../../ui/name.tsx';
import { plain } from '../../ui/name-text.ts';
import type { Profile } from '../../ui/profiles.ts';
import { useSettings, useStorage } from '../../ui/storage.ts';
import { bubblePlace } from './bubble-place.ts';

/** The cheekiest first. Nobody can lie in a game without claims. */
const reactionsAt = (table: TableState | null) => REACTIONS.filter((reaction) => reaction !== 'liar' || table?.guesses);

interface ButtonsProps {
  readonly client: TableClient;
  readonly face: CharacterId;
  /** Offers only the first so many. */
  readonly count?: number;
  readonly onSent?: () => void;
}

/** A grid of buttons that send a reaction, on each of which the player's own face acts it. Its parent sizes it. */
export function ReactionButtons({ client, face, count, onSent }: ButtonsProps) {
  const text = onlineText();
  const offered = reactionsAt(useWatch(client.table)).slice(0, count);
  const [sent, setSent] = useState<Reaction | null>(null);

  async function send(reaction: Reaction): Promise<void> {
    onSent?.();
    if ((await client.react(reaction)) === null) setSent(reaction);
  }

  useEffect(() => {
    const timer = setTimeout(setSent, REACTION_SHOWN_MS, null);
    return () => clearTimeout(timer);
  }, [sent]);

  return (
    <div class="reaction-buttons any-time">
      {offered.map((reaction) => (
        <Button
          key={reaction}
          class={`button ${reaction === sent ? 'sent' : ''}`}
          action={`react-${reaction}`}
          onPress={() => send(reaction)}
        >
          <Head face={face} expression={REACTION_EXPRESSIONS[reaction]} />
          <Fitted>{text.reactions[reaction]}</Fitted>
        </Button>
      ))}
    </div>
  );
}

export function ReactionPicker({ layout: { tools, mode }, ...buttons }: ButtonsProps & { layout: TableLayout }) {
  const storage = useStorage();
  const { reactions } = useSettings();
  // In these arrangements the button that closes it may lie beneath the other tools.
  const edge = tools.x + tools.width - (mode === 'low' || mode === 'wide' ? tools.height + 4 : 0);
  const place = { top: `${tools.y + tools.height + 6}px`, right: `calc(100% - ${edge}px)` };
  return (
    <div class="reaction-picker any-time" style={place}>
      <ReactionButtons {...buttons} />
      <label class="field">
        {onlineText().muteReactions}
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

/** Each seat's latest reaction, for a moment. */
export function ReactionBubbles({ client, layout, profiles, own }: BubblesProps) {
  const [said, setSaid] = useState<readonly { seat: Seat; reaction: Reaction; at: number }[]>([]);
  const { reactions } = useSettings();
  useLayoutEffect(
    () =>
      client.onReaction(({ seat, reaction }) => {
        const latest = { seat, reaction, at: Date.now() };
        setSaid((all) => [...all.filter((other) => other.seat !== seat), latest]);
        setTimeout(() => setSaid((all) => all.filter((other) => other !== latest)), REACTION_SHOWN_MS);
      }),
    [client],
  );
  const isStage = client.requests.role === 'stage';
  const shown = said.filter(({ seat }) => seat < profiles.length && (isStage || reactions || seat === own));
  return (
    <div aria-live="polite">
      {shown.map(({ seat, reaction, at }) => {
        const profile = itemAt(profiles, seat);
        const { name, face } = profile;
        const { kind, style } = bubblePlace(layout, seat, innerWidth);
        return (
          <p key={`${seat} ${at}`} class={`reaction reaction-${reaction} ${kind}`} style={style}>
            {kind === 'heckle' && <Head face={face} expression={REACTION_EXPRESSIONS[reaction]} />}
            {seat < layout.seats.length ? <span class="spoken">{plain(name)}: </span> : <Name profile={profile} />}
            {onlineText().reactions[reaction]}
          </p>
        );
      })}
    </div>
  );
}
