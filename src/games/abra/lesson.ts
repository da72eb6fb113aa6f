import type { abraLessonText } from '../../../generated/text/page.ts';
import { type Lesson, stacked } from '../../core/lesson.ts';
import { BOX } from './engine/cards.ts';

type AbraLesson = Lesson<keyof ReturnType<typeof abraLessonText>>;

/** Against two rivals the lesson's lead is not enough, so the second exam starts well too. */
const KIND_NIGHT = {
  green: stacked(BOX.green, ['cat1', 'cat1']),
  yellow: stacked(BOX.yellow, ['rabbit2', 'rabbit2']),
  red: stacked(BOX.red, ['rabbit3', 'rabbit3']),
  blue: stacked(BOX.blue, ['rabbit3', 'rabbit4']),
};

/** Two cats, a rival who fails by a third, and a draw that escapes it for the best diploma. */
function lessonFor(seats: 2 | 3): AbraLesson {
  /** A third seat keeps to the blue pile, and is soon out of the way. */
  const third = seats === 3 ? [{ move: 'draw blue' }] : [];
  return {
    players: ['human', 'easy', ...third.map(() => 'easy' as const)],
    deal: [
      {
        green: stacked(BOX.green, ['rabbit1', 'cat1']),
        yellow: stacked(BOX.yellow, ['cat1', 'rabbit2']),
        red: stacked(BOX.red, ['rabbit3', 'cat1', 'cat1', 'cat1', 'rabbit3']),
        blue: stacked(BOX.blue, seats === 3 ? ['rabbit1', 'cat2', 'cat1'] : []),
      },
      ...third.map(() => KIND_NIGHT),
    ],
    steps: [
      { move: 'draw red', say: 'rabbits' },
      { move: 'draw green' },
      ...third,
      { move: 'draw yellow', say: 'diploma', about: ['diplomas'] },
      { move: 'draw red' },
      ...third,
      { move: 'draw green', say: 'cat', about: ['cats', 'rival'] },
      { move: 'draw red' },
      ...third,
      { move: 'draw yellow', say: 'twoCats', about: ['cats', 'rival'] },
      { move: 'decline', say: 'decline', about: ['diplomas', 'rival'] },
      { move: 'draw red' },
      { move: 'draw red', say: 'dare', about: ['diplomas', 'cats', 'rival'] },
      { move: 'take', say: 'take', about: ['diplomas'] },
      { say: 'points' },
      { move: 'draw green' },
      ...third.map(() => ({ move: 'draw green' })),
      { say: 'playOn' },
    ],
  };
}

export const [abraLesson, abraLessonForThree] = [lessonFor(2), lessonFor(3)];

/** Saves still hold the lesson that came before. */
export const earlierAbraLesson: Lesson = {
  players: ['human', 'easy', 'easy'],
  deal: [
    {
      green: stacked(BOX.green, ['cat1', 'cat1', 'cat1']),
      yellow: stacked(BOX.yellow, ['rabbit2', 'rabbit2', 'cat1', 'rabbit2']),
      red: stacked(BOX.red, ['cat-grimoire', 'rabbit3', 'potion']),
      blue: stacked(BOX.blue, ['rabbit2']),
    },
  ],
  steps: [
    ...['draw yellow', 'draw green', 'draw yellow', 'draw red', 'draw green', 'draw red', 'take', 'draw red'],
    ...['draw green', 'potion yellow', 'keep second', 'decline', 'draw blue', 'take'],
  ].map((move) => ({ move })),
};
