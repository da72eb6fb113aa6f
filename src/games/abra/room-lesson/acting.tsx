import { abraRoomText } from '../../../../generated/text/abra-learn.ts';
import { abraText } from '../../../../generated/text/abra-table.ts';
import type { Cue } from '../../../audio/sounds.ts';
import { itemAt, range } from '../../../core/lists.ts';
import { fullOptions, type Options } from '../../../core/options.ts';
import type { Moment, Picks } from '../../../core/room-lesson.ts';
import { Picture } from '../../../ui/picture.tsx';
import type { Pose } from '../../room-lesson-ui.ts';
import { bankable } from '../engine/odds.ts';
import { ABRA_OPTIONS } from '../engine/options.ts';
import { lesson, PUSH_ON, viewOf } from './steps.ts';

const RIVAL_SEAT = 1;

export const nameOf = ({ step }: Pick<Moment, 'step'>) => itemAt(lesson.steps, step).name;

export function sentence(moment: Moment, _rival?: string, houseRules?: Options): string {
  const [view, name] = [viewOf(moment), nameOf(moment)];
  const { asking, outcome } = abraRoomText();
  const line = moment.phase === 'outcome' && name !== 'ready' ? outcome[name] : asking[name];
  const { rabbits, cats } = itemAt(view.apprentices, lesson.seat);
  const points = bankable(view, lesson.seat)?.total ?? 0;
  const { goal } = fullOptions(ABRA_OPTIONS, houseRules);
  return typeof line === 'string' ? line : line({ rabbits, cats, points, goal });
}

export function cue(moment: Moment): Cue | undefined {
  if (moment.phase !== 'outcome')
    return moment.phase === 'suspense' && itemAt(lesson.steps, moment.step).isTense ? 'heartbeat' : undefined;
  return ({ rabbits: 'rabbit', cats: 'cat', dare: 'relief', stop: 'fizzle', ready: undefined } as const)[
    nameOf(moment)
  ];
}

export function learnerPose(moment: Moment, picks: Picks): Pose {
  const [name, pick, text] = [nameOf(moment), picks[moment.step], abraText()];
  if (name === 'ready') return { expression: pick === undefined ? 'calm' : 'cheering' };
  if (moment.phase !== 'outcome') {
    if (pick === undefined) return { expression: 'thinking' };
    return { expression: name === 'dare' || pick === PUSH_ON ? 'worried' : 'glad' };
  }
  if (name !== 'stop')
    return { expression: ({ rabbits: 'cheering', cats: 'worried', dare: 'relieved' } as const)[name] };
  const mark = bankable(viewOf(moment, picks), lesson.seat);
  return mark
    ? { expression: 'cheering', sign: text.banks({ points: mark.total }) }
    : { expression: 'out', sign: text.failed };
}

export function rivalPose(moment: Moment): Pose {
  const { cats, status } = itemAt(viewOf(moment).apprentices, RIVAL_SEAT);
  const sign = cats > 0 ? range(cats).map((cat) => <Picture key={cat} name="cat" />) : undefined;
  return { expression: status === 'failed' ? 'out' : cats > 0 ? 'worried' : 'calm', sign };
}
