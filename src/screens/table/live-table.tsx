import type { ComponentChildren, TargetedMouseEvent } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Services } from '../../app/load-game.ts';
import type { TableSession } from '../../app/run-table.ts';
import type { TableStatus } from '../../charts/status.ts';
import type { Press } from '../../ui/control.tsx';
import { useWatch } from '../../ui/hooks.ts';
import type { HudProps } from '../../ui/hud.ts';
import { offerFocus } from '../../ui/keyboard.ts';
import { usePanelCount } from '../../ui/panels.ts';
import { profilesOf } from '../../ui/profiles.ts';
import { noteNewControls } from '../../ui/tap-guard.ts';
import { cancelPendingTip } from '../../ui/tips.ts';
import { Assistance } from './assistance.tsx';
import { useKeptSelection } from './kept-selection.ts';
import { Spotlight } from './spotlight.tsx';
import { Surface } from './surface.tsx';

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

interface LiveTableProps extends Pick<HudProps, 'guidance' | 'title' | 'isScripted' | 'isTimed'> {
  readonly session: TableSession;
  readonly status: TableStatus;
  readonly services: Services;
  /** Something over the table has the focus, and keeps it. */
  readonly isAsking?: boolean;
  readonly hasGoals?: boolean;
  children(table: Pick<HudProps, 'layout' | 'profiles'>): ComponentChildren;
}

/** A game's HUD, wired to the chart of a match or a puzzle. */
export function LiveTable(props: LiveTableProps) {
  const { session, status, services, guidance, title, isScripted, isTimed, isAsking, hasGoals, children } = props;
  const { ui, send } = session;
  const { shown, activity, moveCount } = status;
  const layout = ui.layOut(useWatch(services.frame), session.seats.length, shown.desk, shown.view);
  const profiles = profilesOf(session.seats, session.mine);
  const selected = useKeptSelection(status);
  const required = guidance?.isLesson ? guidance.moves[0] : undefined;
  const isWaiting = activity === 'input' || activity === 'curtain' || activity === 'waiting';

  useLayoutEffect(noteNewControls, [activity, moveCount, usePanelCount()]);
  useLayoutEffect(() => {
    if (isWaiting && !isAsking) focusOffer();
  }, [activity, moveCount, guidance?.line, selected, isAsking]);

  // Caught on the way down, so that the tap which ends an animation cannot also press what then appears beneath it.
  function skipOnTap(event: TargetedMouseEvent<HTMLElement>): void {
    const isOwnControl = event.target instanceof Element && event.target.closest('.any-time, .takes-taps') !== null;
    if (isWaiting || activity === 'reconsidering' || isOwnControl || event.detail === 0) return;
    event.stopPropagation();
    send({ type: 'SKIP' });
  }

  function hurry(): void {
    send({ type: 'HURRY' });
    send({ type: 'SKIP' });
  }

  const hud = {
    status: required ? { ...status, moves: [required] } : status,
    layout,
    profiles,
    guidance,
    title,
    isScripted,
    isTimed,
    play: (...moves: string[]) => send({ type: 'MOVE', moves, moveCount }),
    propose: (move: string, { byTouch }: Press) => send({ type: 'PROPOSE', moves: [move], moveCount, byTouch }),
    undo: () => send({ type: 'UNDO' }),
    proceed: () => send({ type: 'CONTINUE' }),
    hurry: status.isLocked ? undefined : hurry,
  };
  return (
    <Surface
      ui={ui}
      hud={hud}
      isSpotlit={isScripted && required !== undefined}
      areRulesTold={hasGoals}
      onTap={skipOnTap}
    >
      {isScripted && <Spotlight layout={layout} about={required ? (guidance?.about ?? []) : null} />}
      {children({ layout, profiles })}
      <Assistance ui={ui} shown={shown} profiles={profiles} onSkip={() => send({ type: 'SKIP' })} />
    </Surface>
  );
}
