import '../table-sheet.css';
import './lesson.css';
import type { ComponentChildren } from 'preact';
import { useCallback, useEffect } from 'preact/hooks';
import { learnText } from '../../../generated/text/learn.ts';
import { botNames } from '../../../generated/text/page.ts';
import { audio } from '../../audio/audio.ts';
import type { CharacterId } from '../../core/characters.ts';
import { range } from '../../core/lists.ts';
import type { Options } from '../../core/options.ts';
import type { Moment } from '../../core/room-lesson.ts';
import type { GameId } from '../../core/rules.ts';
import { rulesInForce } from '../../games/house-rules.ts';
import { PAGES } from '../../games/pages.ts';
import type { ControlsProps, Pose, RoomLessonUi } from '../../games/room-lesson-ui.ts';
import { LESSON_STEPS } from '../../protocol/lesson.ts';
import { Button } from '../../ui/button.tsx';
import { Character } from '../../ui/character.tsx';
import { Name } from '../../ui/name.tsx';
import { Icon } from '../../ui/picture.tsx';
import { HouseRulesNote } from '../house-rules/list.tsx';
import { PosterCanvas } from '../poster.tsx';
import type { Learner } from './learners.ts';

export interface Showing {
  readonly game: GameId;
  readonly ui: RoomLessonUi;
  readonly moment: Moment;
  /** The table's, for this game. The steps are played without them, and the last one tells them. */
  readonly houseRules: Options | undefined;
}

interface FrameProps extends Showing {
  readonly kind: 'stage' | 'hand' | 'whole';
  readonly onSkip?: (() => void) | undefined;
  readonly children: ComponentChildren;
}

export const isLastStep = (step: number) => step === LESSON_STEPS - 1;

const hasHouseRules = ({ game, houseRules }: Showing) => rulesInForce(game, houseRules).length > 0;

export function LessonFrame({ game, moment: { step, phase }, kind, onSkip, children }: FrameProps) {
  const text = learnText();
  return (
    <div class={`screen learn learn-${kind} theme-${game}`} data-lesson-step={step + 1} data-lesson-phase={phase}>
      <h1 class="lesson-steps">
        <span class="spoken">{text.step({ step: step + 1, count: LESSON_STEPS })}</span>
        {range(LESSON_STEPS).map((each) => (
          <i key={each} class={each <= step ? 'reached' : ''} />
        ))}
      </h1>
      {children}
      {onSkip && (
        <Button class="button skip" action="skip-lesson" onPress={onSkip}>
          {text.skip}
        </Button>
      )}
    </div>
  );
}

interface ActorProps extends Pose {
  readonly face: CharacterId;
  readonly class: string;
  readonly children: ComponentChildren;
}

function Actor({ face, expression, sign, class: className, children }: ActorProps) {
  return (
    <li class={className}>
      <Character face={face} expression={expression} />
      {sign && <p class="held-sign place-card">{sign}</p>}
      <p class="actor-name">{children}</p>
    </li>
  );
}

/** The rival and the learners behind the rim, and the cards before them. It makes the lesson's sounds. */
export function Scene({ learners, ...showing }: Showing & { learners: readonly Learner[] }) {
  const { game, ui, moment, houseRules } = showing;
  const loadPlace = useCallback(async () => (await PAGES[game].poster()).empty, [game]);
  useEffect(() => {
    const cue = ui.cue(moment);
    audio.setGame(game);
    if (cue) audio.play(cue);
  }, [moment.step, moment.phase]);
  return (
    <>
      <div class="lesson-place">
        <PosterCanvas load={loadPlace} />
        <ul class="lesson-cast">
          <Actor class="rival" face={ui.rival} {...ui.rivalPose(moment)}>
            <span class="name">{botNames()[ui.rival]}</span>
          </Actor>
          {learners.map(({ seat, profile, picks }) => {
            const hasPressed = moment.phase !== 'outcome' && picks[moment.step] !== undefined;
            return (
              <Actor
                key={seat.id}
                class={hasPressed ? 'pressed' : ''}
                face={profile.face}
                {...ui.learnerPose(moment, picks)}
              >
                {hasPressed && <Icon name="tick" />}
                <Name profile={profile} />
              </Actor>
            );
          })}
        </ul>
      </div>
      <div class="lesson-table">
        {isLastStep(moment.step) && hasHouseRules(showing) ? (
          <HouseRulesNote game={game} options={houseRules} />
        ) : (
          <ui.Table moment={moment} />
        )}
      </div>
    </>
  );
}

export function Sentence(showing: Showing) {
  const { ui, moment, houseRules } = showing;
  const sentence = ui.sentence(moment, botNames()[ui.rival], houseRules);
  const note = isLastStep(moment.step) ? ui.closingNote?.() : hasHouseRules(showing) && learnText().standardFirst;
  return (
    <p class="lesson-sentence" role="status">
      <span key={sentence}>{sentence}</span>
      {note && <small>{note}</small>}
    </p>
  );
}

export function Controls({ ui, step, onChoose }: ControlsProps & { ui: RoomLessonUi }) {
  return (
    <div class="lesson-controls">
      {isLastStep(step) ? (
        <Button class="button primary" action="lesson-choice" leads onPress={() => onChoose(0)}>
          {learnText().ready}
        </Button>
      ) : (
        <ui.Controls step={step} onChoose={onChoose} />
      )}
    </div>
  );
}
