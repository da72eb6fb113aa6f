import { useEffect, useState } from 'preact/hooks';
import { learnText } from '../../../generated/text/learn.ts';
import { markLearned, OWN_LESSON } from '../../app/online/experience.ts';
import type { OnlineTable } from '../../app/online/online-table.ts';
import { awaitsCue, followsStage } from '../../app/online/own-layout.ts';
import { request } from '../../app/online/refusal.ts';
import type { Moment } from '../../core/room-lesson.ts';
import type { RoomLessonUi } from '../../games/room-lesson-ui.ts';
import { lessonCue } from '../../protocol/cues.ts';
import { type SharedLesson, stepOf } from '../../protocol/lesson.ts';
import type { TableState } from '../../protocol/table.ts';
import { listed } from '../../text/language.ts';
import { Button } from '../../ui/button.tsx';
import { Character } from '../../ui/character.tsx';
import { useKept } from '../../ui/navigation.ts';
import { Icon } from '../../ui/picture.tsx';
import { ConnectionNote } from '../online/connection-note.tsx';
import { mayHost } from '../online/people.ts';
import { useCue } from '../stage/use-cue.ts';
import { type Learner, learnersAt } from './learners.ts';
import { useHasLasted, useSharedMoment } from './pacing.ts';
import { Controls, isLastStep, LessonFrame, Scene, Sentence } from './parts.tsx';

/** How long the host has waited before they are offered a way past someone who has put their phone down. */
const PATIENCE_MS = 5000;

interface SharedLessonProps {
  readonly ui: RoomLessonUi;
  readonly table: TableState;
  readonly lesson: SharedLesson;
  readonly online: OnlineTable;
}

function waitingNote(learners: readonly Learner[], step: number): string {
  const names = learners.filter(({ picks }) => picks[step] === undefined).map(({ profile }) => profile.name);
  return names.length > 0 ? learnText().waitingFor({ names: listed(names) }) : '';
}

export function StageLesson({ ui, table, lesson, online }: SharedLessonProps) {
  const moment = useSharedMoment(ui.lesson, stepOf(lesson));
  useCue(online, lessonCue(moment.step));
  const showing = { game: lesson.game, ui, moment, houseRules: table.houseRules[lesson.game] };
  return (
    <LessonFrame kind="stage" {...showing}>
      <Scene {...showing} learners={learnersAt(table)} />
      <Sentence {...showing} />
      <p class="lesson-note">
        {moment.phase === 'asking' && (
          <>
            <Icon name="phone" />
            {learnText().usePhone}
          </>
        )}
      </p>
    </LessonFrame>
  );
}

/** A person's part. A hand leaves the picture, the outcome and the pace to the stage. */
export function PlayerLesson(props: SharedLessonProps) {
  const { client } = props.online;
  if (!followsStage(client)) return <AtOwnPace {...props} />;
  const step = stepOf(props.lesson);
  const moment: Moment = awaitsCue(client)
    ? { step: Math.max(0, step - 1), phase: 'outcome' }
    : { step, phase: 'asking' };
  return <PlayerStep {...props} moment={moment} isHand />;
}

function AtOwnPace(props: SharedLessonProps) {
  return <PlayerStep {...props} moment={useSharedMoment(props.ui.lesson, stepOf(props.lesson))} isHand={false} />;
}

function PlayerStep({
  ui,
  table,
  lesson,
  online,
  moment,
  isHand,
}: SharedLessonProps & { moment: Moment; isHand: boolean }) {
  const { client, storage } = online;
  const { game } = lesson;
  const [sentFor, setSentFor] = useState<number | null>(null);
  const showing = { game, ui, moment, houseRules: table.houseRules[game] };
  const [{ step, phase }, learners] = [moment, learnersAt(table)];
  const me = learners.find(({ seat }) => seat.id === table.me);
  const isAsked = phase === 'asking' && sentFor !== step && me?.picks[step] === undefined;
  const isWaiting = phase === 'asking' && !isAsked;
  const mayGoOn = useHasLasted(isWaiting && mayHost(table) ? step : null, PATIENCE_MS);
  const text = learnText();
  const [, keepOwnLesson] = useKept(OWN_LESSON, () => null);
  // One that was begun alone must not come back afterwards.
  useEffect(() => keepOwnLesson(null), []);

  async function choose(choice: number): Promise<void> {
    setSentFor(step);
    // Someone who came in half way is still offered the whole of it.
    if (isLastStep(step) && me?.picks[0] !== undefined) markLearned(storage, game);
    if (!(await request(client.answerLesson(step, choice)))) setSentFor(null);
  }

  const onSkip = mayHost(table) ? () => request(client.skipLesson()) : undefined;
  return (
    <LessonFrame kind={isHand ? 'hand' : 'whole'} {...showing} onSkip={onSkip}>
      {isHand ? (
        <div class="lesson-self">
          {!isAsked && (
            <p role="status">
              <Icon name="up" />
              {text.lookUp}
            </p>
          )}
          {me && <Character face={me.profile.face} expression={isAsked ? 'thinking' : 'glad'} />}
        </div>
      ) : (
        <Scene {...showing} learners={me ? [me] : []} />
      )}
      {(!isHand || isAsked) && <Sentence {...showing} />}
      {isAsked ? (
        <Controls ui={ui} step={step} onChoose={choose} />
      ) : (
        <div class="lesson-controls waiting">
          {isWaiting && <p role="status">{waitingNote(learners, step)}</p>}
          {mayGoOn && (
            <Button class="button quiet" action="lesson-go-on" onPress={() => request(client.passLessonStep(step))}>
              {text.goOn}
            </Button>
          )}
        </div>
      )}
      <ConnectionNote client={client} />
    </LessonFrame>
  );
}
