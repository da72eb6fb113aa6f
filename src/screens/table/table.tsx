import type { TargetedMouseEvent } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Commands } from '../../app/commands.ts';
import type { Services } from '../../app/load-game.ts';
import type { Session } from '../../app/session.ts';
import type { TableStatus } from '../../charts/status.ts';
import { itemAt } from '../../core/lists.ts';
import { tableText } from '../../text/en/table.ts';
import type { Press } from '../../ui/control.tsx';
import { useWatch } from '../../ui/hooks.ts';
import { offerFocus } from '../../ui/keyboard.ts';
import { lazyPart } from '../../ui/lazy.tsx';
import { panels } from '../../ui/panels.ts';
import { profilesOf } from '../../ui/profiles.ts';
import { noteNewControls } from '../../ui/tap-guard.ts';
import { cancelPendingTip } from '../../ui/tips.ts';
import { Assistance } from './assistance.tsx';
import { useCoverWhenAway } from './cover.ts';
import { Curtain } from './curtain.tsx';
import { useGuidance } from './guidance.ts';
import { HintWarning, useHintWarning } from './hint-warning.tsx';
import { useKeptSelection } from './kept-selection.ts';
import { Surface } from './surface.tsx';
import { Tools } from './tools.tsx';

/** Puts the focus on what a lesson or a hint points at, or else on what the table waits for unless it is there already. */
function focusOffer(): void {
  const pointed = document.querySelector('.table [data-pointed]');
  const isWellPlaced = document.activeElement?.matches(
    '[data-move], [aria-pressed], [data-action="continue"], dialog *',
  );
  if (isWellPlaced && !pointed) return;
  offerFocus(pointed ?? document.querySelector('.table :is([data-action="continue"], [data-move])'));
  // The player did not go there, so it need not explain itself over the table.
  cancelPendingTip();
}

/** Says what is special about a match, until it has been once round the table. */
function openingTitle({ save, ui }: Session, moveCount: number, players: number): string | undefined {
  const { origin, inherited = 0, toBeat } = save();
  const text = tableText();
  if (moveCount >= inherited + players) return undefined;
  if (toBeat !== undefined) return text.toBeat(toBeat, ui.compareScores(0, 1) < 0);
  return origin === 'daily' ? text.daily : inherited > 0 ? text.retry : undefined;
}

const OnlineOverlay = lazyPart(async () => (await import('../online/overlay.tsx')).OnlineOverlay);

interface TableScreenProps {
  readonly session: Session;
  readonly status: TableStatus;
  readonly services: Services;
  readonly commands: Commands;
}

export function TableScreen({ session, status, services, commands }: TableScreenProps) {
  const { ui, send } = session;
  const { shown, activity, moveCount } = status;
  const layout = ui.layOut(useWatch(services.frame), shown.view.scores.length, shown.desk, shown.view);
  const profiles = profilesOf(session.save().record.seats, session.mine);
  const { guidance, askForHint } = useGuidance(session, status);
  const { warning, onBulb } = useHintWarning(session, status, askForHint);
  const selected = useKeptSelection(status);
  const isLesson = session.lessonTurn() !== null;
  const required = guidance?.isLesson ? guidance.moves[0] : undefined;
  const isWaiting = activity === 'input' || activity === 'curtain' || activity === 'waiting';
  const showsSecrets = activity === 'input' && session.mine.length > 1 && shown.view.seat !== null;
  const onHint = activity === 'input' ? onBulb : undefined;
  const proceed = () => send({ type: 'CONTINUE' });

  useCoverWhenAway(session, services.pace);
  useLayoutEffect(noteNewControls, [activity, moveCount, useWatch(panels).length]);
  useLayoutEffect(() => {
    if (isWaiting && !warning) focusOffer();
  }, [activity, moveCount, guidance?.line, selected, warning === null]);

  // Caught on the way down, so that the tap which ends an animation cannot also press what then appears beneath it.
  function skipOnTap(event: TargetedMouseEvent<HTMLElement>): void {
    const isOwnControl = event.target instanceof Element && event.target.closest('.any-time') !== null;
    if (isWaiting || activity === 'reconsidering' || isOwnControl || event.detail === 0) return;
    event.stopPropagation();
    send({ type: 'SKIP' });
  }

  const hud = {
    status: required ? { ...status, moves: [required] } : status,
    layout,
    profiles,
    guidance,
    title: isLesson ? tableText().lesson : openingTitle(session, moveCount, profiles.length),
    play: (...moves: string[]) => send({ type: 'MOVE', moves, moveCount }),
    propose: (move: string, { byTouch }: Press) => send({ type: 'PROPOSE', moves: [move], moveCount, byTouch }),
    undo: () => send({ type: 'UNDO' }),
    proceed,
    hurry() {
      send({ type: 'HURRY' });
      send({ type: 'SKIP' });
    },
  };
  return (
    <Surface ui={ui} hud={hud} onTap={skipOnTap}>
      {activity === 'curtain' && (
        <Curtain key={shown.desk} profile={itemAt(profiles, shown.desk)} layout={layout} onLift={proceed} />
      )}
      {session.online ? (
        <OnlineOverlay
          visit={session.online}
          invitations={services.invitations}
          onHint={onHint}
          {...{ status, layout, profiles, commands }}
        />
      ) : (
        <Tools
          layout={layout}
          onHint={onHint}
          onCover={showsSecrets ? () => send({ type: 'COVER' }) : undefined}
          onSkipLesson={session.lessonTurn()?.moves.length ? () => commands.skipLesson(session.save()) : undefined}
        />
      )}
      {warning && <HintWarning warning={warning} layout={layout} />}
      <Assistance ui={ui} shown={shown} profiles={profiles} onSkip={() => send({ type: 'SKIP' })} />
    </Surface>
  );
}
