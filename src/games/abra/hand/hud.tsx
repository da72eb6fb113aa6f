import './hand.css';
import { abraText } from '../../../../generated/text/abra-table.ts';
import { handText } from '../../../../generated/text/hand.ts';
import { itemAt } from '../../../core/lists.ts';
import { panelPiece, pieceIn } from '../../../scene/seat-pieces.ts';
import { selection } from '../../../scene/selection.ts';
import { boxStyle } from '../../../ui/control.tsx';
import { useWatch } from '../../../ui/hooks.ts';
import type { HudProps } from '../../../ui/hud.ts';
import { Picture } from '../../../ui/picture.tsx';
import { Pieces } from '../../../ui/pieces.tsx';
import { Prompt } from '../../../ui/prompt.tsx';
import { useSettings } from '../../../ui/storage.ts';
import { PILE_COLOURS } from '../art/cards.ts';
import { deskArt } from '../art/desk.ts';
import { PILES } from '../engine/cards.ts';
import { playsOn } from '../engine/odds.ts';
import type { AbraEvent, AbraView } from '../engine/types.ts';
import { Actions, choiceOf } from '../hud/actions.tsx';
import { Desk } from '../hud/desk.tsx';
import { taskOf } from '../hud/hud.tsx';
import { useIntroduction } from '../hud/introductions.ts';
import { Peek, Piles } from '../hud/piles.tsx';
import { deskPieces } from '../scene/desk-pieces.ts';
import { fieldPieces, POTION_MODE } from '../scene/pieces.ts';
import type { AbraHandLayout } from './layout.ts';

type HandProps = HudProps<AbraView, AbraEvent, AbraHandLayout>;

function piecesOf({ status: { shown }, layout, profiles }: HandProps) {
  const { view } = shown;
  const { desk, tiles, unit } = layout;
  const faces = profiles.map(({ face }) => face);
  const tileOf = (pile: keyof typeof tiles) =>
    panelPiece(`tile:${pile}`, tiles[pile], unit, { fill: `${PILE_COLOURS[pile]}55`, rim: PILE_COLOURS[pile] });
  const field = [
    ...(view.peek ? [] : PILES.map(tileOf)),
    // A rival's look into a pile is for the stage to show.
    ...fieldPieces(view.peek ? view : { ...view, peekedPile: null }, layout, null),
  ];
  return [
    pieceIn('desk', deskArt(desk.width, desk.height, unit), desk),
    ...deskPieces(shown, layout, faces),
    ...(view.toAct === shown.desk ? field : field.map((piece) => ({ ...piece, alpha: 0.4 * (piece.alpha ?? 1) }))),
  ];
}

function Belongings({ status: { shown }, layout }: HandProps) {
  const { view, desk } = shown;
  const text = abraText();
  const { failure, diploma, potions } = itemAt(view.apprentices, desk);
  const ending = failure ? text.failures[failure] : diploma !== null && text.passed({ diploma });
  return (
    <p class="belongings" style={boxStyle(layout.belongings)}>
      {ending && <b class={failure ? 'is-out' : ''}>{ending}</b>}
      {!ending && potions > 0 && (
        <span>
          <Picture name="potion" />
          {text.potions({ count: potions })}
        </span>
      )}
      {!failure && view.feather === desk && (
        <span>
          <Picture name="feather" />
          <span class="spoken">{text.hasFeather}</span>
        </span>
      )}
    </p>
  );
}

/** The stage shows the risks of whoever is to draw, which are not these. */
function WhoseRisks({ status: { shown }, layout }: HandProps) {
  const { view, desk } = shown;
  if (!useSettings().odds || view.toAct === desk || !playsOn(view, desk)) return null;
  return (
    <p class="whose-risks" style={boxStyle(layout.actions)}>
      {handText().ownRisks}
    </p>
  );
}

export function AbraHand(hud: HandProps) {
  const { view } = hud.status.shown;
  const forPotion = useWatch(selection).selected === POTION_MODE;
  const introduction = useIntroduction(hud);
  const guidance =
    hud.guidance ?? (introduction && !forPotion ? { line: introduction, moves: [], isLesson: false } : null);
  const choice = hud.status.activity === 'input' ? choiceOf(hud) : null;
  const prompt = choice ? hud.layout.reactions : hud.layout.prompt;
  return (
    <div class="hand-layout takes-taps">
      <Pieces pieces={piecesOf(hud)} />
      <Prompt hud={{ ...hud, guidance, layout: { ...hud.layout, prompt } }} task={taskOf(hud, forPotion)} />
      {view.peek && view.peekedPile ? <Peek hud={hud} pile={view.peekedPile} /> : <Piles hud={hud} />}
      {choice && <Actions hud={hud} choice={choice} rect={hud.layout.actions} />}
      <WhoseRisks {...hud} />
      <Desk hud={hud} />
      <Belongings {...hud} />
    </div>
  );
}
