import './actions.css';
import { abraText } from '../../../../generated/text/abra-table.ts';
import { tableText } from '../../../../generated/text/page.ts';
import { itemAt } from '../../../core/lists.ts';
import type { Rect } from '../../../scene/geometry.ts';
import { changeSelection, selection } from '../../../scene/selection.ts';
import { boxStyle, Control } from '../../../ui/control.tsx';
import { useWatch } from '../../../ui/hooks.ts';
import { Icon, Picture } from '../../../ui/picture.tsx';
import { turnPhaseOf } from '../chart-state.ts';
import { markWith } from '../engine/marking.ts';
import { isBetweenExams, POTION_MODE } from '../scene/pieces.ts';
import type { Asking } from '../scene/zones.ts';
import type { AbraHudProps } from './notes.tsx';

type Choice = 'next' | 'diploma' | 'potion' | 'hurry';

/** What there is to press now, other than a pile. */
export function choiceOf({ status, profiles, hurry }: AbraHudProps): Choice | null {
  const { view } = status.shown;
  if (status.activity === 'curtain') return null;
  if (status.activity === 'waiting') return 'next';
  if (status.activity === 'input' && turnPhaseOf(status.shown) === 'validating') return 'diploma';
  if (status.moves.some((move) => move.startsWith('potion'))) return 'potion';
  const stillIn = profiles.filter((_, seat) => itemAt(view.apprentices, seat).status === 'in');
  const onlyBotsLeft = stillIn.length > 0 && stillIn.every(({ player }) => player !== 'human');
  return hurry && onlyBotsLeft && !status.isHurrying && !isBetweenExams(view) ? 'hurry' : null;
}

/** Where the prompt and the buttons go. Under an exam's marks, only a lesson has anything to say. */
export function askingFor({ layout, guidance }: AbraHudProps, choice: Choice | null): Asking {
  if (choice === null || (choice === 'next' && !guidance)) return { prompt: layout.prompt, actions: layout.loneButton };
  return choice === 'diploma' ? layout.twoButtons : layout.oneButton;
}

function TakeOrDecline({ status, play, guidance }: AbraHudProps) {
  const { view, desk } = status.shown;
  const text = abraText();
  const { rabbits } = itemAt(view.apprentices, desk);
  const points = text.banks({ points: markWith(view, desk, rabbits).total });
  return (
    <>
      <Control
        class="button primary"
        label={[text.spoken.take({ diploma: rabbits }), points].join(tableText().stop)}
        move="take"
        shortcut="T"
        pointed={guidance?.moves[0] === 'take'}
        onPress={status.moves.includes('take') && (() => play('take'))}
      >
        <Picture name="diploma" />
        <span>
          {text.take({ diploma: rabbits })}
          <small>{points}</small>
        </span>
      </Control>
      <Control
        class="button"
        label={[text.decline, text.pushOn].join(tableText().comma)}
        move="decline"
        shortcut="N"
        pointed={guidance?.moves[0] === 'decline'}
        onPress={status.moves.includes('decline') && (() => play('decline'))}
      >
        <span>
          {text.decline}
          <small>{text.pushOn}</small>
        </span>
      </Control>
    </>
  );
}

function UsePotion({ status: { shown }, guidance }: AbraHudProps) {
  const text = abraText();
  const forPotion = useWatch(selection).selected === POTION_MODE;
  const { potions } = itemAt(shown.view.apprentices, shown.desk);
  const advised = guidance?.moves[0];
  return (
    <Control
      class="button potion"
      label={forPotion ? text.spoken.cancel : text.spoken.usePotion({ count: potions })}
      action={forPotion ? undefined : 'use-potion'}
      shortcut="P"
      pointed={advised !== undefined && advised.startsWith('potion') !== forPotion}
      onPress={() => changeSelection({ selected: forPotion ? null : POTION_MODE })}
    >
      <Picture name="potion" />
      <span>
        {forPotion ? text.cancel : text.usePotion}
        {potions > 1 && !forPotion && ` ×${potions}`}
      </span>
    </Control>
  );
}

export function Actions({ hud, choice, rect }: { hud: AbraHudProps; choice: Choice; rect: Rect }) {
  const text = abraText();
  return (
    <div class="actions" style={boxStyle(rect)}>
      {choice === 'diploma' && <TakeOrDecline {...hud} />}
      {choice === 'potion' && <UsePotion {...hud} />}
      {choice === 'next' && (
        <Control class="button primary" label={text.next} action="continue" onPress={hud.proceed}>
          <Icon name="play" />
          <span>{text.next}</span>
        </Control>
      )}
      {choice === 'hurry' && (
        <Control class="button any-time" label={text.hurry} action="skip-to-scoring" shortcut="F" onPress={hud.hurry}>
          <Icon name="next" />
          <span>{text.hurry}</span>
        </Control>
      )}
    </div>
  );
}
