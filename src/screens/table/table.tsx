import type { TargetedMouseEvent } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Commands } from '../../app/commands.ts';
import type { Sitting } from '../../app/sitting.ts';
import type { House } from '../../app/venue.ts';
import { itemAt } from '../../core/lists.ts';
import type { TableStatus } from '../../flow/status.ts';
import type { Save } from '../../platform/saves.ts';
import { marks } from '../../stage/marks.ts';
import { tableText } from '../../text/table.ts';
import { guestsOf } from '../../ui/guests.ts';
import { renderingNow, useWatch } from '../../ui/hooks.ts';
import { offerFocus } from '../../ui/keyboard.ts';
import { cancelPendingTip } from '../../ui/tips.ts';
import { Assistance } from './assistance.tsx';
import { Curtain } from './curtain.tsx';
import { useGuidance } from './guidance.ts';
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
function openingTitle({ origin, inherited = 0, toBeat }: Save, moveCount: number, players: number): string | undefined {
  const text = tableText();
  if (moveCount >= inherited + players) return undefined;
  if (toBeat !== undefined) return text.toBeat(toBeat);
  return origin === 'daily' ? text.daily : inherited > 0 ? text.retry : undefined;
}

interface TableScreenProps {
  readonly sitting: Sitting;
  readonly status: TableStatus;
  readonly house: House;
  readonly commands: Commands;
}

export function TableScreen({ sitting, status, house, commands }: TableScreenProps) {
  const { kit, send } = sitting;
  const { shown, activity, moveCount } = status;
  const layout = kit.layOut(useWatch(house.frame), shown.view.scores.length, shown.desk);
  const guests = guestsOf(sitting.save().record.seats);
  const { guidance, askForHint } = useGuidance(sitting, status);
  const { selected } = useWatch(marks);
  const isLesson = sitting.lessonTurn() !== null;
  const required = guidance?.isLesson ? guidance.moves[0] : undefined;
  const isWaiting = activity === 'input' || activity === 'curtain' || activity === 'waiting';
  const proceed = () => renderingNow(() => send({ type: 'CONTINUE' }));

  useLayoutEffect(() => {
    if (isWaiting) focusOffer();
  }, [activity, moveCount, guidance?.line, selected]);

  // Caught on the way down, so that the tap which ends an animation cannot also press what then appears beneath it.
  function skipOnTap(event: TargetedMouseEvent<HTMLElement>): void {
    const isOwnControl = event.target instanceof Element && event.target.closest('.any-time') !== null;
    if (isWaiting || isOwnControl || event.detail === 0) return;
    event.stopPropagation();
    send({ type: 'SKIP' });
  }

  const hud = {
    status: required ? { ...status, moves: [required] } : status,
    layout,
    guests,
    guidance,
    title: isLesson ? tableText().lesson : openingTitle(sitting.save(), moveCount, guests.length),
    play: (...moves: string[]) => renderingNow(() => send({ type: 'MOVE', moves, moveCount })),
    proceed,
    hurry() {
      send({ type: 'HURRY' });
      send({ type: 'SKIP' });
    },
  };
  return (
    <Surface kit={kit} hud={hud} onTap={skipOnTap}>
      {activity === 'curtain' && (
        <Curtain key={shown.desk} guest={itemAt(guests, shown.desk)} layout={layout} onLift={proceed} />
      )}
      <Tools
        layout={layout}
        onHint={activity === 'input' ? askForHint : undefined}
        onSkipLesson={sitting.lessonTurn()?.moves.length ? () => commands.skipLesson(sitting.save()) : undefined}
      />
      <Assistance kit={kit} shown={shown} guests={guests} onSkip={() => send({ type: 'SKIP' })} />
    </Surface>
  );
}
