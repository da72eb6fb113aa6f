import './desk.css';
import { abraText } from '../../../../generated/text/abra-table.ts';
import { itemAt, lastOf, range } from '../../../core/lists.ts';
import { changeSelection, selection } from '../../../scene/selection.ts';
import { listed } from '../../../text/language.ts';
import { boxStyle, Control } from '../../../ui/control.tsx';
import { useWatch } from '../../../ui/hooks.ts';
import { Picture } from '../../../ui/picture.tsx';
import { turnPhaseOf } from '../chart-state.ts';
import { DIPLOMAS, WINNING_SCORE } from '../engine/cards.ts';
import { biggestDiploma, markWith, roomForCats } from '../engine/marking.ts';
import { bankable, finishingDiploma, hasDeclined, playsOn } from '../engine/odds.ts';
import { isBetweenExams, POTION_MODE } from '../scene/pieces.ts';
import { type AbraHudProps, CardNotes, CatSlots } from './notes.tsx';

/** A square for each number of rabbits: diplomas are ringed, and all past the biggest one fail. */
function Track({ hud }: { hud: AbraHudProps }) {
  const { view, desk } = hud.status.shown;
  const { rabbits, diploma, status } = itemAt(view.apprentices, desk);
  const most = Math.max(biggestDiploma(view.diplomas), diploma ?? 0);
  const squares = lastOf(DIPLOMAS[view.time]) + 1;
  const here = Math.min(rabbits, squares);
  return (
    <div
      class={`track ${status}`}
      style={boxStyle(hud.layout.track)}
      role="img"
      aria-label={abraText().track({ rabbits, most })}
    >
      {range(squares).map((index) => {
        const count = index + 1;
        const kind = count > most ? 'beyond' : view.diplomas.includes(count) || count === diploma ? 'diploma' : '';
        return (
          <span key={count} class={`${kind} ${count < here ? 'behind' : ''} ${count === here ? 'here' : ''}`}>
            {count === here && <Picture name="rabbit" />}
            <b>{count > most ? '×' : count}</b>
          </span>
        );
      })}
    </div>
  );
}

function standing({ status }: AbraHudProps): string[] {
  const { view, desk } = status.shown;
  const text = abraText();
  const { failure, diploma } = itemAt(view.apprentices, desk);
  const banked = bankable(view, desk);
  if (isBetweenExams(view) || status.playing?.type === 'scored') return [];
  if (failure) return [text.failures[failure]];
  if (diploma === null && !playsOn(view, desk)) return [];
  if (banked && diploma === null) return [text.wouldBank({ points: banked.total })];
  if (banked) return [text.banked({ points: banked.total }), ...(banked.feather > 0 ? [text.featherAtRisk] : [])];
  if (hasDeclined(view, desk)) return [text.mustDraw];
  const bonus = markWith(view, desk, 0).total;
  const finishing = finishingDiploma(view, desk);
  if (finishing !== null) return [text.finishing({ diploma: finishing, goal: WINNING_SCORE })];
  return [bonus > 0 ? text.bonus({ points: bonus }) : text.aim];
}

function Actions({ hud }: { hud: AbraHudProps }) {
  const { status, profiles, play, proceed, hurry } = hud;
  const { view, desk } = status.shown;
  const text = abraText();
  const forPotion = useWatch(selection).selected === POTION_MODE;
  const { rabbits, potions } = itemAt(view.apprentices, desk);

  const advised = hud.guidance?.moves[0];

  if (status.activity === 'waiting') {
    return (
      <Control class="button primary" label={text.next} action="continue" onPress={proceed}>
        {text.next}
      </Control>
    );
  }

  if (status.activity === 'input' && turnPhaseOf(status.shown) === 'validating') {
    const points = text.banks({ points: markWith(view, desk, rabbits).total });
    return (
      <>
        <Control
          class="button primary"
          label={`${text.take({ diploma: rabbits })}, ${points}`}
          move="take"
          shortcut="T"
          pointed={advised === 'take'}
          onPress={status.moves.includes('take') && (() => play('take'))}
        >
          {text.take({ diploma: rabbits })}
          <small>{points}</small>
        </Control>
        <Control
          class="button"
          label={text.decline}
          move="decline"
          shortcut="N"
          pointed={advised === 'decline'}
          onPress={status.moves.includes('decline') && (() => play('decline'))}
        >
          {text.decline}
          <small>{text.pushOn}</small>
        </Control>
      </>
    );
  }

  const canUsePotion = status.moves.some((move) => move.startsWith('potion'));
  const onlyBotsLeft = view.apprentices.every(
    ({ status }, seat) => status !== 'in' || itemAt(profiles, seat).player !== 'human',
  );
  const canHurry =
    onlyBotsLeft &&
    !status.isHurrying &&
    view.apprentices.some(({ status }) => status === 'in') &&
    !isBetweenExams(view);
  return (
    <>
      {!canUsePotion && (
        <p class="standing">
          {standing(hud).map((line) => (
            <span key={line}>{line}</span>
          ))}
        </p>
      )}
      {canUsePotion && (
        <Control
          class={forPotion ? 'button' : 'button primary'}
          label={forPotion ? text.cancel : text.usePotion}
          action={forPotion ? undefined : 'use-potion'}
          shortcut="P"
          pointed={advised !== undefined && advised.startsWith('potion') !== forPotion}
          onPress={() => changeSelection({ selected: forPotion ? null : POTION_MODE })}
        >
          <span>
            <Picture name="potion" /> {forPotion ? text.cancel : text.usePotion}
            {potions > 1 && !forPotion && ` ×${potions}`}
          </span>
        </Control>
      )}
      {canHurry && hurry && (
        <Control class="button any-time" label={text.hurry} action="skip-to-scoring" shortcut="F" onPress={hurry}>
          {text.hurry}
        </Control>
      )}
    </>
  );
}

export function Desk({ hud }: { hud: AbraHudProps }) {
  const { status, layout } = hud;
  const text = abraText();
  const apprentice = itemAt(status.shown.view.apprentices, status.shown.desk);
  const { cards } = apprentice;
  const room = roomForCats(apprentice);
  return (
    <>
      <Control
        rect={layout.cards}
        class="over-card"
        label={
          cards.length > 0 ? text.cardsOf({ cards: listed(cards.map(({ card }) => text.cards[card])) }) : text.noCards
        }
        explain={() => (cards.length > 0 ? <CardNotes cards={cards} /> : <p>{text.noCards}</p>)}
      />
      <Track hud={hud} />
      <p class={`cats ${room <= 0 ? 'full' : ''}`} style={boxStyle(layout.cats)}>
        <CatSlots holding={apprentice} />
        {playsOn(status.shown.view, status.shown.desk) && <span class="room">{text.room({ cats: room })}</span>}
      </p>
      <div class="actions" style={boxStyle(layout.actions)}>
        <Actions hud={hud} />
      </div>
    </>
  );
}
