import { zooRoomText } from '../../../../generated/text/zoo-learn.ts';
import { zooText } from '../../../../generated/text/zoo-table.ts';
import type { Cue } from '../../../audio/sounds.ts';
import { itemAt, lastOf } from '../../../core/lists.ts';
import type { Moment, Picks } from '../../../core/room-lesson.ts';
import { Picture } from '../../../ui/picture.tsx';
import type { Pose } from '../../room-lesson-ui.ts';
import type { Claim } from '../engine/claims.ts';
import type { ZooView } from '../engine/types.ts';
import { GUESSES, lesson, viewOf } from './steps.ts';

const GUESS_STEP = lesson.steps.findIndex(({ name }) => name === 'guess');

export const nameOf = ({ step }: Pick<Moment, 'step'>) => itemAt(lesson.steps, step).name;

export const rivalClaim = ({ bids }: ZooView) => lastOf(bids.filter(({ seat }) => seat !== lesson.seat));

export function ClaimSign({ claim: { count, animal } }: { claim: Claim }) {
  return (
    <>
      {count}
      <Picture name={animal} />
    </>
  );
}

export function sentence(moment: Moment, rival: string): string {
  const [view, name, { animals }] = [viewOf(moment), nameOf(moment), zooText()];
  const claim = rivalClaim(view);
  const { asking, outcome } = zooRoomText();
  const line = moment.phase === 'outcome' && name !== 'ready' ? outcome[name] : asking[name];
  const found = animals({ ...claim, count: view.showdown?.tally?.count ?? 0 });
  return typeof line === 'string' ? line : line({ rival, claim: animals(claim), found });
}

export function cue(moment: Moment): Cue | undefined {
  const name = nameOf(moment);
  if (moment.phase === 'suspense') return name === 'call' ? 'call' : undefined;
  if (moment.phase === 'asking') return name === 'pick' || name === 'guess' ? 'lion' : undefined;
  return ({ pick: 'slide', claim: 'boast', guess: 'stamp', call: 'caught', ready: undefined } as const)[name];
}

export function learnerPose(moment: Moment, picks: Picks): Pose {
  const name = nameOf(moment);
  const isOut = moment.phase === 'outcome';
  const guess = GUESSES[picks[GUESS_STEP] ?? -1];
  const guessSign = guess && zooRoomText().guesses[guess];
  if (name === 'ready') return { expression: picks[moment.step] === undefined ? 'calm' : 'cheering' };
  if (name === 'call' && isOut) return { expression: guess === 'true' ? 'relieved' : 'cheering', sign: guessSign };
  if (picks[moment.step] === undefined) return { expression: 'thinking' };
  if (name === 'call') return { expression: 'accusing', sign: zooText().call };
  if (!isOut) return { expression: 'glad' };
  if (name === 'pick') return { expression: 'sly' };
  if (name === 'guess') return { expression: guess === 'bluff' ? 'suspicious' : 'calm', sign: guessSign };
  return { expression: 'boasting', sign: <ClaimSign claim={lastOf(viewOf(moment, picks).bids)} /> };
}

export function rivalPose(moment: Moment): Pose {
  const name = nameOf(moment);
  if (name === 'ready') return { expression: 'sad' };
  if (moment.phase === 'outcome' && name !== 'guess') return { expression: name === 'call' ? 'caught' : 'suspicious' };
  return { expression: name !== 'call' ? 'boasting' : moment.phase === 'asking' ? 'sly' : 'worried' };
}
