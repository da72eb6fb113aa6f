import './lesson.css';
import { abraRoomText } from '../../../../generated/text/abra-learn.ts';
import { abraText } from '../../../../generated/text/abra-table.ts';
import { itemAt, range, repeat } from '../../../core/lists.ts';
import type { Moment } from '../../../core/room-lesson.ts';
import { Button } from '../../../ui/button.tsx';
import { ART_WIDTH, FittedArt, TurningCard } from '../../../ui/lesson-card.tsx';
import { Icon, Picture } from '../../../ui/picture.tsx';
import type { ControlsProps, RoomLessonUi } from '../../room-lesson-ui.ts';
import { cardFace } from '../art/cards.ts';
import { diplomaArt } from '../art/diploma.ts';
import { topCardArt } from '../art/labels.ts';
import { ABRA_PICTURES } from '../art/pictures.ts';
import { BOX, DIPLOMAS, PILES, SAFE_CATS } from '../engine/cards.ts';
import { biggestDiploma } from '../engine/marking.ts';
import { bankable } from '../engine/odds.ts';
import type { AbraView } from '../engine/types.ts';
import { cue, learnerPose, nameOf, rivalPose, sentence } from './acting.tsx';
import { lesson, PUSH_ON, TAKE, viewOf } from './steps.ts';

const learnerIn = (view: AbraView) => itemAt(view.apprentices, lesson.seat);

/** The table follows whoever pushes on, so that the bust is seen even if nobody dares. */
const viewOnTable = (moment: Moment) =>
  viewOf(moment, nameOf(moment) === 'stop' ? [...repeat(0, moment.step), PUSH_ON] : []);

/** The cards that are out once this step is over. */
const cardsAfter = (step: number) => learnerIn(viewOnTable({ step, phase: 'outcome' })).cards;

function Table({ moment }: { moment: Moment }) {
  const view = viewOnTable(moment);
  const { rabbits, cats, cards } = learnerIn(view);
  const diplomas = DIPLOMAS[view.time];
  return (
    <>
      <div class="lesson-draws">
        {cardsAfter(moment.step).map(({ card, pile }, index) => (
          <TurningCard
            key={index}
            back={topCardArt(pile, BOX[pile], ART_WIDTH)}
            face={index < cards.length ? cardFace(card, pile, ART_WIDTH) : undefined}
          />
        ))}
      </div>
      <div class="lesson-desk">
        <p>
          <Picture name="rabbit" />
          <b key={rabbits}>{rabbits}</b>
          {range(SAFE_CATS + 1).map((place) => (
            <span key={place} class={`cat-place ${place === SAFE_CATS ? 'fatal' : ''}`}>
              {place < cats ? <Picture name="cat" /> : place === SAFE_CATS && <Icon name="close" />}
            </span>
          ))}
        </p>
        <p>
          {diplomas.map((value) => (
            <FittedArt key={value} art={diplomaArt(value, ART_WIDTH)} class={value === rabbits ? 'matched' : ''} />
          ))}
          <small class={nameOf(moment) === 'ready' ? 'matched' : ''}>
            {abraRoomText().tooMany({ rabbits: biggestDiploma(diplomas) + 1 })}
          </small>
        </p>
      </div>
    </>
  );
}

function Controls({ step, onChoose }: ControlsProps) {
  const [view, text] = [viewOf({ step, phase: 'asking' }), abraText()];
  const mark = bankable(view, lesson.seat);
  if (mark) {
    return (
      <>
        <Button class="button primary two-lines" action="lesson-choice" leads onPress={() => onChoose(TAKE)}>
          {text.take({ diploma: mark.diploma })}
          <small>{text.banks({ points: mark.total })}</small>
        </Button>
        <Button class="button two-lines" action="lesson-choice" onPress={() => onChoose(PUSH_ON)}>
          {text.decline}
          <small>{text.pushOn}</small>
        </Button>
      </>
    );
  }
  const wanted = cardsAfter(step).at(-1)?.pile;
  return PILES.map((pile) => (
    <Button
      key={pile}
      class="lesson-card pile-choice"
      label={text.draw({ pile })}
      action={pile === wanted ? 'lesson-choice' : undefined}
      disabled={pile !== wanted}
      leads={pile === wanted}
      onPress={() => onChoose(0)}
    >
      <FittedArt art={topCardArt(pile, view.piles[pile], ART_WIDTH)} />
    </Button>
  ));
}

export const roomLesson: RoomLessonUi = {
  ...{ lesson, sentence, cue, learnerPose, rivalPose, Table, Controls },
  rival: 'frog',
  pictures: ABRA_PICTURES,
};
