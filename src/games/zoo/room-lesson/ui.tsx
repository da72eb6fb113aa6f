import './lesson.css';
import { zooRoomText } from '../../../../generated/text/zoo-learn.ts';
import { zooText } from '../../../../generated/text/zoo-table.ts';
import type { Moment } from '../../../core/room-lesson.ts';
import { Button } from '../../../ui/button.tsx';
import { Head } from '../../../ui/character.tsx';
import { ART_WIDTH, FittedArt, TurningCard } from '../../../ui/lesson-card.tsx';
import { Picture } from '../../../ui/picture.tsx';
import type { ControlsProps, RoomLessonUi } from '../../room-lesson-ui.ts';
import { cardBack, cardFace } from '../art/cards.ts';
import { ZOO_PICTURES } from '../art/pictures.ts';
import { cardName } from '../describe.ts';
import { ANIMALS, type ZooCard } from '../engine/cards.ts';
import { ZOO_OPTIONS } from '../engine/options.ts';
import type { ZooView } from '../engine/types.ts';
import { ClaimSign, cue, learnerPose, nameOf, rivalClaim, rivalPose, sentence } from './acting.tsx';
import { GUESSES, lesson, OWN_CARD, OWN_CLAIMS, viewOf } from './steps.ts';

const RIVAL = 'raccoon';

const faceOf = (card: ZooCard) => cardFace(card, ART_WIDTH, card === OWN_CARD ? zooText().captions.wild : '');

function Pile({ view: { pile, showdown } }: { view: ZooView }) {
  return (
    <div class="lesson-pile">
      {pile.map(({ card }, index) => (
        <span key={index} class={showdown?.tally?.values[index] === 0 ? 'uncounted' : ''} style={{ '--index': index }}>
          <TurningCard back={cardBack(ART_WIDTH)} face={showdown && card ? faceOf(card) : undefined} />
          {card && !showdown && <small>{zooRoomText().yours}</small>}
        </span>
      ))}
    </div>
  );
}

function AnimalOrder() {
  return (
    <p class="lesson-order">
      <span>
        {ANIMALS.map((animal, rank) => (
          <span key={animal} style={{ fontSize: `${1 + rank * 0.3}em` }}>
            <Picture name={animal} />
          </span>
        ))}
      </span>
      <small>{zooText().claimsHeading.idle}</small>
    </p>
  );
}

/** The learner's card, and every animal that it can be. */
function Wild() {
  return (
    <p class="lesson-wild">
      <FittedArt art={faceOf(OWN_CARD)} />=
      {ANIMALS.map((animal) => (
        <Picture key={animal} name={animal} />
      ))}
    </p>
  );
}

/** What can go with a claim. */
function Ways({ view }: { view: ZooView }) {
  const back = cardBack(ART_WIDTH);
  const piles = { hand: view.hand.slice(-3).map(faceOf), deck: [back, back, back], none: [] };
  return (
    <ul class="lesson-ways">
      {(['hand', 'deck', 'none'] as const).map((way) => (
        <li key={way}>
          <span class={`way-${way}`}>
            {piles[way].map((art, index) => (
              <FittedArt key={index} art={art} />
            ))}
          </span>
          {zooRoomText().ways[way]}
        </li>
      ))}
    </ul>
  );
}

function Cards({ moment, view }: { moment: Moment; view: ZooView }) {
  const [name, { phase }] = [nameOf(moment), moment];
  if (name === 'pick' && phase === 'outcome') return <Wild />;
  if (name === 'claim') return <AnimalOrder />;
  // They stay through the next question, which has no clock.
  if ((name === 'guess' && phase === 'outcome') || (name === 'call' && phase === 'asking')) return <Ways view={view} />;
  return <Pile view={view} />;
}

function Table({ moment }: { moment: Moment }) {
  const [view, name, text] = [viewOf(moment), nameOf(moment), zooText()];
  const [claim, count] = [rivalClaim(view), view.showdown?.tally?.count];
  if (name === 'ready') {
    const score = view.pile.length;
    return (
      <>
        <p class="lesson-claim place-card">
          <Head face={RIVAL} expression="sad" />
          <small>{text.penalty({ score, limit: ZOO_OPTIONS.limit.standard })}</small>
        </p>
        <Pile view={view} />
      </>
    );
  }
  return (
    <>
      {count === undefined ? (
        <p key={claim.count} class="lesson-claim place-card">
          <b>
            <Head face={RIVAL} expression="boasting" />
            <ClaimSign claim={claim} />
          </b>
          <small>{text.animals(claim)}</small>
        </p>
      ) : (
        <p key="verdict" class="lesson-claim place-card verdict">
          <b>{text.showdown.stamps.bluff}</b>
          <small>{text.showdown.found({ claim: text.animals(claim), count })}</small>
        </p>
      )}
      <Cards moment={moment} view={view} />
    </>
  );
}

function Controls({ step, onChoose }: ControlsProps) {
  const text = zooText();
  switch (nameOf({ step })) {
    case 'pick':
      return viewOf({ step, phase: 'asking' }).hand.map((card) => (
        <Button
          key={card}
          class="lesson-card"
          label={text.play({ card: cardName(card) })}
          action={card === OWN_CARD ? 'lesson-choice' : undefined}
          disabled={card !== OWN_CARD}
          leads={card === OWN_CARD}
          onPress={() => onChoose(0)}
        >
          <FittedArt art={faceOf(card)} />
        </Button>
      ));
    case 'claim':
      return OWN_CLAIMS.map((claim, choice) => (
        <Button
          key={claim.animal}
          class="button primary claim-choice"
          label={text.claim({ claim: text.animals(claim) })}
          action="lesson-choice"
          leads={choice === 0}
          onPress={() => onChoose(choice)}
        >
          <ClaimSign claim={claim} />
        </Button>
      ));
    case 'guess':
      return GUESSES.map((guess, choice) => (
        <Button key={guess} action="lesson-choice" leads={choice === 0} onPress={() => onChoose(choice)}>
          {zooRoomText().guesses[guess]}
        </Button>
      ));
    default:
      return (
        <Button class="button danger" action="lesson-choice" leads onPress={() => onChoose(0)}>
          {text.call}
        </Button>
      );
  }
}

export const roomLesson: RoomLessonUi = {
  ...{ lesson, sentence, cue, learnerPose, rivalPose, Table, Controls },
  closingNote: () => zooRoomText().closingNote,
  rival: RIVAL,
  pictures: ZOO_PICTURES,
};
