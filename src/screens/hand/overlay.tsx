import './hand.css';
import { useEffect } from 'preact/hooks';
import type { Services } from '../../app/load-game.ts';
import { wasPressed } from '../../browser/embedding.ts';
import type { TableStatus } from '../../charts/status.ts';
import type { CharacterId } from '../../core/characters.ts';
import { itemAt } from '../../core/lists.ts';
import type { GameUi } from '../../games/game-ui.ts';
import type { GameHand } from '../../games/hands.ts';
import type { TableClient } from '../../online/client.ts';
import type { HandLayout } from '../../scene/hand-layout.ts';
import { boxStyle } from '../../ui/control.tsx';
import { useWatch } from '../../ui/hooks.ts';
import type { Profile } from '../../ui/profiles.ts';
import { GuessOffer } from '../online/guesses.tsx';
import { ReactionButtons } from '../online/reactions.tsx';
import { DelayNote, PausedNote } from '../online/table-notes.tsx';
import { Bar } from './bar.tsx';
import { useLateTapGuard } from './late-tap.ts';
import { LookUpCover } from './look-up.tsx';

const BUZZ_MS = 120;
const MOST_REACTIONS = 4;
/** In units. */
const LEAST_REACTION_WIDTH = 64;

function Reactions({ client, face, layout }: { client: TableClient; face: CharacterId; layout: HandLayout }) {
  const { reactions: area, unit } = layout;
  const count = Math.min(MOST_REACTIONS, Math.floor(area.width / unit / LEAST_REACTION_WIDTH));
  useLateTapGuard(area);
  return (
    <div class="hand-reactions any-time" style={boxStyle(area)}>
      <ReactionButtons client={client} face={face} count={count} />
    </div>
  );
}

interface HandOverlayProps {
  readonly client: TableClient;
  readonly ui: GameUi;
  readonly hand: GameHand;
  readonly status: TableStatus;
  readonly profiles: readonly Profile[];
  readonly services: Services;
  readonly onHint: (() => void) | undefined;
}

/** What a hand has in both games: the bar, "Look up!", guesses, reactions and the state of the line. */
export function HandOverlay({ client, ui, hand, services, status, profiles, onHint }: HandOverlayProps) {
  const [table, onStage] = [useWatch(client.table), useWatch(client.onStage)];
  const mayChat = !useWatch(services.invitations.isChatDisabled);
  const frame = useWatch(services.frame);
  const { shown } = status;
  const layout = hand.layOut(frame, profiles.length, shown.desk);
  const { bar, reactions, guessing } = layout;
  const { face } = itemAt(profiles, shown.desk);
  const lookUp = onStage && hand.lookUp(onStage, shown, profiles);
  const isOwnTurn = shown.view.toAct === shown.desk && !lookUp?.fillsScreen && !table?.isPaused;
  useEffect(() => {
    // Safari has no way to buzz.
    if (isOwnTurn && wasPressed()) navigator.vibrate?.(BUZZ_MS);
  }, [isOwnTurn]);
  if (!table) return null;

  const isOnStage = onStage !== null;
  const top = `${bar.y + bar.height}px`;
  const clearOfReactions = { top, paddingBottom: `${frame.height - reactions.y + 8}px` };
  // A stand-in's note stays up, so it lies on the bar, beside the menu's button, and leaves the match in sight.
  const onBar = {
    top: `${bar.y}px`,
    left: `${bar.x + (bar.width + bar.height) / 2}px`,
    width: `${bar.width - bar.height - 4}px`,
  };
  return (
    <>
      <Bar {...{ layout, ui, table, status, profiles, isOnStage, lookUp, onHint }} />
      {guessing && <GuessOffer {...{ client, table, status }} place={guessing} isClosed={isOnStage} />}
      {lookUp?.fillsScreen && (
        <LookUpCover line={lookUp.line} face={face} guess={table.guesses?.own ?? null} style={clearOfReactions} />
      )}
      {table.isPaused && <PausedNote client={client} table={table} />}
      {mayChat && !isOwnTurn && !table.isPaused && <Reactions client={client} face={face} layout={layout} />}
      <div class="online-banner any-time" style={table.seats[shown.desk]?.standIn ? onBar : { top }}>
        <DelayNote {...{ client, status, profiles }} />
      </div>
    </>
  );
}
